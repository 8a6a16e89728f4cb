"""The page in headless Chromium. `visit` also checks for requests and script errors."""

import re

import pytest
from playwright.sync_api import expect

from kingdoms_ledger.core.basics.page import Line

from .campaigns import ARABIC, HOSTILE_NAME, LONG, MARKUP
from .layout import LEFT_EDGES, OPEN_EVERYTHING, PHONE, SPILLS, TOO_SMALL_FOR_A_THUMB

FOUND = 'found Avalon --biome forest --government monarchy --stock "9000 food, 9000 water"'
WARMTH = 'rule Avalon --gain "9000 coal" --why "to outlast a hundred winters"'


def reading(page, title):
    return page.locator("figure", has_text=title).locator("[data-reading]")


def luminance(colour):
    channels = (int(part) / 255 for part in re.findall(r"\d+", colour)[:3])
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_the_keyboard_reaches_the_slider_and_it_shows_each_months_sheet(at_war, visit):
    page = visit(at_war.campaign.chronicle("Avalon"))
    for _ in range(page.locator("nav a").count() + 2):
        page.keyboard.press("Tab")
    expect(page.get_by_role("slider")).to_be_focused()
    for key, month in (("Home", 0), ("ArrowRight", 1), ("End", 3), ("ArrowLeft", 2)):
        page.keyboard.press(key)
        sheet = at_war.campaign.sheet("Avalon", month=month)
        lines = [block.text for block in sheet.page() if isinstance(block, Line)]
        assert page.locator("#blocks p").all_inner_texts() == lines
        stock = page.locator("#blocks tbody tr").first.locator("td").all_inner_texts()
        assert stock == ["Avalon", *map(str, sheet.stock.values())]
        expect(reading(page, "Food")).to_have_text(str(sheet.stock["food"]))
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Month 2 (spring)")


def test_the_buttons_and_a_click_on_a_chart_move_the_month(at_war, visit):
    page = visit(at_war.campaign.chronicle("Avalon"))
    slider = page.get_by_role("slider")
    page.get_by_label("Next month").press("Enter")
    expect(slider).to_have_value("3")
    page.get_by_label("Previous month").press("Enter")
    expect(slider).to_have_value("2")
    page.locator(".plot").first.click(position={"x": 2, "y": 20})
    expect(slider).to_have_value("0")


def test_the_comparison_follows_the_slider_and_tells_lines_apart_by_dash(at_war, visit):
    page = visit(at_war.campaign.chronicle(dm=True))
    expect(page.get_by_text("This page holds secrets")).to_be_in_viewport()
    page.get_by_role("slider").press("Home")
    expect(reading(page, "Lumber")).to_have_text(["9", "0"])
    lines = page.locator(".plot").first.locator(".line")
    dashes = lines.evaluate_all("all => all.map(it => getComputedStyle(it).strokeDasharray)")
    assert len(set(dashes)) == 2
    page.get_by_label("Pick out a nation").select_option(label="Zembla")
    expect(lines.first).to_have_css("opacity", "0.15")
    expect(lines.last).to_have_css("opacity", "1")


def test_without_javascript_all_but_the_slider_is_there(at_war, visit):
    page = visit(at_war.campaign.chronicle("Avalon"), scripts=False)
    expect(page.get_by_text("Avalon fights Zembla at Zembla")).to_be_visible()
    expect(page.get_by_text("Avalon's lumber (d10), by hand")).to_be_visible()
    expect(page.locator("#blocks")).to_contain_text("the capital")
    expect(page.get_by_role("img", name="Food.")).to_be_visible()
    expect(page.locator("#month")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_contrast_in_light_and_dark(at_war, visit, scheme):
    page = visit(at_war.campaign.chronicle("Avalon"), scheme=scheme)
    paper = luminance(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert (paper > 0.5) == (scheme == "light")
    text = page.locator("h1, h3, p, a, li, td, th, .badge")
    for colour in set(text.evaluate_all("all => all.map(it => getComputedStyle(it).color)")):
        darker, lighter = sorted((paper, luminance(colour)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, colour


@pytest.mark.parametrize("nation", ["Avalon", None])
def test_on_a_phone_nothing_scrolls_sideways_and_a_thumb_can_hit_everything(
    corrected_war, visit, nation
):
    page = visit(corrected_war.campaign.chronicle(nation, dm=nation is None), PHONE)
    page.evaluate(OPEN_EVERYTHING)
    assert page.evaluate(SPILLS) == []
    assert page.evaluate(TOO_SMALL_FOR_A_THUMB) == []
    title, links, slider = (
        page.locator(f"#dial {it}").bounding_box() for it in ("label", "p", "input")
    )
    assert title["x"] + title["width"] <= links["x"]
    assert links["y"] + links["height"] <= slider["y"]


def test_on_a_phone_the_slider_is_always_at_hand_and_leads_both_ways(at_war, visit):
    page = visit(at_war.campaign.chronicle("Avalon"), PHONE)
    expect(page.locator("#month-1 ol")).to_be_hidden()
    page.locator("#read").tap()
    expect(page.locator("#month-3 h3")).to_be_in_viewport()
    expect(page.get_by_role("slider")).to_be_in_viewport()
    for _ in range(2):
        page.get_by_label("Previous month").tap()
    expect(page.locator("#month-1 ol")).to_be_in_viewport()
    page.locator("#month-2 .back").tap()
    expect(page.locator("#sheet h2")).to_be_in_viewport()
    expect(page.locator("#sheet h2")).to_contain_text("Month 2")


def test_a_right_to_left_name_leaves_the_figures_after_it_in_order(awkward, visit):
    page = visit(awkward.campaign.chronicle(ARABIC))
    line = page.locator(".changes", has_text=f"{ARABIC}: -3 food")
    edges = line.evaluate(LEFT_EDGES, [ARABIC, ":", "-", "3", "food"])
    assert edges == sorted(edges)


@pytest.mark.parametrize("nation", [HOSTILE_NAME, ARABIC, None], ids=["markup", "arabic", "all"])
def test_hostile_text_is_inert_and_keeps_the_layout(awkward, visit, nation):
    page = visit(awkward.campaign.chronicle(nation, dm=nation is None), PHONE)
    page.get_by_role("slider").press("Home")
    expect(page.locator("h1")).to_have_text(nation or "Test")
    for text in (MARKUP, LONG, ARABIC):
        expect(page.locator("#history").get_by_text(text, exact=True).first).to_be_visible()
    assert page.evaluate("window.hacked") is None
    assert page.locator("img").count() == 0
    assert page.evaluate(SPILLS) == []
    page.set_viewport_size({"width": 1280, "height": 800})
    assert page.evaluate(SPILLS) == []


def test_month_0_alone_has_a_sheet_and_charts_but_no_slider(start, visit):
    page = visit(start().given(FOUND).campaign.chronicle("Avalon"))
    expect(page.get_by_role("slider")).to_have_count(0)
    expect(page.locator("#blocks")).to_contain_text("9,000")
    expect(reading(page, "Food")).to_have_text("9,000")
    assert page.locator(".line").first.bounding_box()["width"] > 0


def test_at_1200_months_old_chapters_are_closed_until_they_are_asked_for(start, visit):
    game = start().given("house-rule events off", FOUND, WARMTH, "advance --months 1200")
    page = visit(game.campaign.chronicle("Avalon"), PHONE)
    expect(page.locator("#month-1200")).to_be_visible()
    expect(page.locator("#month-1")).to_be_hidden()
    page.get_by_role("slider").press("Home")
    page.get_by_role("slider").press("ArrowRight")
    expect(reading(page, "Food")).to_have_text(
        f"{game.sheet('Avalon', month=1)['stock']['food']:,}"
    )
    page.locator("#read").press("Enter")
    expect(page.locator("#month-1 ol")).to_be_in_viewport()
