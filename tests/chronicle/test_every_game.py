"""The chronicle of each game's sample campaign."""

import pytest

from kingdoms_fixtures import games
from kingdoms_ledger import Campaign
from kingdoms_ledger.core.basics.page import Line
from tests.support.cli import kingdoms

from .layout import OPEN_EVERYTHING, PHONE, SPILLS


def assert_has_charts_and_fits(page):
    page.evaluate(OPEN_EVERYTHING)
    assert page.locator("figure").count() > 0
    assert page.evaluate(SPILLS) == []


@pytest.mark.parametrize("rules", games())
def test_the_slider_agrees_with_show_and_the_page_fits_a_phone(visit, rules):
    kingdoms(f"demo --rules {rules}")
    with Campaign.open("demo.ledger") as campaign:
        nation = campaign.overview().nations[0]
        page = visit(campaign.chronicle(nation), PHONE)
        slider = page.get_by_role("slider")
        for month in range(int(slider.get_attribute("min")), campaign.overview().month + 1):
            slider.fill(str(month))
            blocks = campaign.sheet(nation, month=month).page()
            lines = [block.text for block in blocks if isinstance(block, Line)]
            assert page.locator("#blocks p").all_text_contents() == lines
        assert_has_charts_and_fits(page)
        assert_has_charts_and_fits(visit(campaign.chronicle(dm=True), PHONE))
