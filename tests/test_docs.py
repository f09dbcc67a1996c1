"""Each page's bash and Python blocks run, in order, in a folder with a copy of examples/.

The links are checked by the site's build, and the reference pages in test_reference.py.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests import doc_pages
from tests.toys import ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_CODE = [page for page in PAGES if {"bash", "python"} & {block.language for block in doc_pages.blocks_of(page)}]


def run_page(page, scratch):
    """The exit status and the output."""
    leftovers = shutil.ignore_patterns("models", "results", "__pycache__")
    shutil.copytree(ROOT / "examples", scratch / "reader/examples", ignore=leftovers)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    # Output goes to a file: a server that a page leaves running would hold a pipe open.
    with (scratch / "output").open("w") as output:
        reader = subprocess.Popen(
            [sys.executable, doc_pages.__file__, page],
            cwd=scratch / "reader",
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        return reader.wait(timeout=900), (scratch / "output").read_text(errors="replace")
    finally:
        with suppress(ProcessLookupError):
            os.killpg(reader.pid, signal.SIGKILL)


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.name)
def test_the_blocks_run(page, tmp_path):
    status, output = run_page(page, tmp_path)
    if status and not find_spec("torch") and re.search(r"error: .*\[neural\]|Error: .*(\[neural\]|'torch')", output):
        pytest.skip("needs [neural]")
    assert status == 0, output[-4000:]


@pytest.mark.parametrize(
    ("blocks", "shown"),
    [
        ("```bash\nfalse\necho fine\n```", "ended with status 1"),
        ("```bash\nfalse | cat\n```", "ended with status 1"),
        ("Text\n\n```python\nassert 1 == 2\n```", 'page.md", line 4'),
        (
            "```bash\ncd examples; export A=b\n```\n```python\nimport os\n```\n"
            "```python\nexit(os.getcwd() + os.environ['A'])\n```",
            "/examplesb",
        ),
    ],
    ids=range(4),
)
def test_a_failing_block_fails_its_page(blocks, shown, tmp_path):
    status, output = run_page(write(tmp_path / "page.md", blocks), tmp_path)
    assert status == 1
    assert shown in output
