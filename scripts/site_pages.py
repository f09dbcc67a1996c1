"""A MkDocs hook that puts the README and the changelog on the site, where their links are checked too."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

PAGES = {"README.md": "index.md", "CHANGELOG.md": "changelog.md"}


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Adds each page, with its links as they are from within docs/."""
    for source, page in PAGES.items():
        text = Path(config.docs_dir).with_name(source).read_text(encoding="utf-8").replace("](docs/", "](")
        for other, own in PAGES.items():
            text = text.replace(f"]({other}", f"]({own}")
        files.append(File.generated(config, page, content=text))
    return files
