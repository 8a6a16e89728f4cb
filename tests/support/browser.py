"""The system's Chromium, kept off the network."""

import os
import shutil
from contextlib import contextmanager

import pytest

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]


@contextmanager
def chromium():
    """Never hold it for a whole session: while it runs, no other test can start an event loop."""
    program = shutil.which("chromium")
    if not program:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("These tests drive a real browser, and there is no chromium on the PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        browser.close()
