"""Every public module, class, function and method has a docstring, unless it overrides a method that has one."""

import ast
import sys
from importlib import import_module

import pytest

from tests.toys import ROOT, write

PACKAGES = [ROOT / "nlupipe", ROOT / "plugins/nlupipe_plugins", ROOT / "pipelines/nlupipe_pipelines"]


def public_definitions(node):
    """Of several definitions with one name, such as a property and its setter, the first."""
    found = {}
    for child in node.body:
        if isinstance(child, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) and not child.name.startswith("_"):
            found.setdefault(child.name, child)
    return found.values()


def overrides_documented(module, owner, method):
    if not owner.bases:
        return False
    try:
        bases = getattr(import_module(module), owner.name).__mro__[1:]
    except ModuleNotFoundError as error:
        if error.name in {"torch", "transformers"}:
            return True  # Without [neural] it cannot be told.
        raise
    return any(method.name in vars(base) and vars(base)[method.name].__doc__ for base in bases)


def undocumented(package):
    for path in sorted(package.rglob("*.py")):
        place = path.relative_to(package.parent)
        module = ".".join(place.with_suffix("").parts).removesuffix(".__init__")
        tree = ast.parse(path.read_text(encoding="utf-8"))
        if not ast.get_docstring(tree):
            yield f"{place}:1: the module"
        for definition in public_definitions(tree):
            if not ast.get_docstring(definition):
                yield f"{place}:{definition.lineno}: {definition.name}"
            for method in public_definitions(definition) if isinstance(definition, ast.ClassDef) else ():
                if not ast.get_docstring(method) and not overrides_documented(module, definition, method):
                    yield f"{place}:{method.lineno}: {definition.name}.{method.name}"


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_every_public_name_has_a_docstring(package):
    if missing := list(undocumented(package)):
        pytest.fail("\n".join([f"{len(missing)} public names have no docstring:", *missing]), pytrace=False)


def test_what_is_missing_is_listed(tmp_path, monkeypatch):
    source = """
class Base:
    def told(self): "Yes."
    def untold(self): ...
    def _private(self): ...
class Child(Base):
    "Yes."
    def told(self): ...
    def untold(self): ...
def loose(): ...
"""
    write(tmp_path / "sparse_docs/__init__.py", source)
    monkeypatch.syspath_prepend(tmp_path)
    names = [line.partition(": ")[2] for line in undocumented(tmp_path / "sparse_docs")]
    del sys.modules["sparse_docs"]
    assert names == ["the module", "Base", "Base.untold", "Child.untold", "loose"]
