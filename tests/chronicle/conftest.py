import pytest

from tests.support.browser import chromium
from tests.support.game import Game

from .campaigns import corrected, hostile, war


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def tab(browser):
    """Opening a tab costs more than most tests, so they share one."""
    return browser.new_page(has_touch=True)


@pytest.fixture
def visit(browser, tab, tmp_path):
    """Opens HTML from a file. The test fails if the page asks for anything or logs an error."""
    files, faults, own_tabs = [], [], []
    watchers = {
        "request": lambda request: request.url in files or faults.append(request.url),
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: message.type == "error" and faults.append(message.text),
    }

    def watched(page):
        for event, watcher in watchers.items():
            page.on(event, watcher)
        return page

    def visit(html, width=1280, scheme="light", scripts=True):
        file = tmp_path / f"page{len(files)}.html"
        file.write_text(html, "utf-8")
        files.append(file.as_uri())
        page = tab
        if not scripts:
            own_tabs.append(page := watched(browser.new_page(java_script_enabled=False)))
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        page.goto(file.as_uri())
        return page

    watched(tab)
    yield visit
    for event, watcher in watchers.items():
        tab.remove_listener(event, watcher)
    for page in own_tabs:
        page.close()
    assert faults == []


def _shared(script):
    """A fixture of a campaign that is played once. Tests only read it."""

    @pytest.fixture(scope="package")
    def played(tmp_path_factory):
        game = script(Game(tmp_path_factory.mktemp(script.__name__) / "campaign.ledger"))
        yield game
        game.campaign.close()

    return played


at_war = _shared(war)
corrected_war = _shared(corrected)
awkward = _shared(hostile)
