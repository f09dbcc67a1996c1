import os
import shutil

import pytest

from tests.tiny_models import gemis_options, joint_options, own_cache, tiny_bart, tiny_bert  # noqa: F401


@pytest.fixture
def write_files(tmp_path):
    """Writes texts or bytes by their relative paths, and returns the folder."""

    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path

    return write


@pytest.fixture(scope="module")
def browser():
    """The machine's Chromium, or else Playwright's. With FIREFOX set to a Firefox's path, that one.

    Playwright 1.58 drives a stock Firefox, and 1.66 does not.
    While it is open, no other event loop can run in this thread.
    """
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if firefox := os.environ.get("FIREFOX"):
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        else:
            yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()
