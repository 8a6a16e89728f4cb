"""How the page tells of corrections."""

import re

import pytest

from .reading import marked, part, words

FOUND = 'found Avalon --biome forest --government monarchy --stock "50 food"'


def test_a_correction_shows_its_before_and_after(start):
    game = start().given(FOUND, 'rule Avalon --gain "10 coal" --why gift', "advance")
    game.campaign.overturn(3, 'rule Avalon --gain "4 coal"', why="misheard")
    page = game.campaign.chronicle("Avalon")
    told = words(part(page, "section", "corrections"))
    assert re.search("Why: misheard .* Before .* gains 10 coal. After .* gains 4 coal.", told)
    assert "Avalon: Coal 10 4" in told
    assert "corrected by #6" in part(page, "li", "entry-3")
    assert "Correction: month 0" in marked(page)


def test_an_order_that_lapsed_is_shown_with_what_it_had_done(start):
    game = start().given(FOUND, 'rule Avalon --gain "9 coal" --why gift')
    game.given('rule Avalon --lose "5 coal" --why tax')
    game.campaign.overturn(3, why="never given", force=True)
    told = words(part(game.campaign.chronicle("Avalon"), "section", "corrections"))
    assert "gains 9 coal. After Struck from the history." in told
    assert "loses 5 coal. After No longer possible, so it lapsed." in told


@pytest.mark.parametrize("instead", [None, 'note "all is well" --for Avalon'])
def test_a_withdrawn_note_is_kept_from_the_player(start, instead):
    game = start().given(FOUND, 'note "the heir is an impostor" --for Avalon')
    game.campaign.overturn(3, instead, why="a slip")
    assert "impostor" not in game.campaign.chronicle("Avalon")
    assert "impostor" in game.campaign.chronicle("Avalon", dm=True)


def test_a_correction_of_a_secret_shows_only_its_amounts(start):
    game = start().given(FOUND, 'rule Avalon --lose "4 food" --why spies --secret')
    game.campaign.overturn(3, 'rule Avalon --lose "9 food"', why="more spies")
    page = game.campaign.chronicle("Avalon")
    assert "Avalon: Food 46 41" in words(part(page, "section", "corrections"))
    assert "spies" not in page
    assert marked(page) == set()


def test_every_link_has_a_target(corrected_war):
    campaign = corrected_war.campaign
    for page in (campaign.chronicle("Avalon"), campaign.chronicle(dm=True)):
        ids = re.findall(r' id="([^"]+)"', page)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_it_says_when_a_corrections_figures_were_taken(corrected_war):
    told = words(part(corrected_war.campaign.chronicle("Avalon"), "article", "correction-15"))
    assert "from partway through month 3, just before the correction and just after" in told
    assert "all that came of it since month 1" in told


def test_a_voided_ruling_is_struck_in_its_month_with_its_reason_and_a_link(start):
    game = start().given(FOUND, 'rule Avalon --gain "9 coal" --why "a seam"', "advance")
    game.campaign.overturn(3, why="never given")
    for page in (game.campaign.chronicle("Avalon"), game.campaign.chronicle(dm=True)):
        struck = part(part(page, "article", "month-0"), "li", "entry-3")
        assert re.search(r"<s>.*gains 9 coal.</s>", struck)
        assert "Why: a seam" in struck
        assert 'href="#correction-6">voided by #6<' in struck


@pytest.mark.parametrize(("ruling", "secretly"), [("--secret", False), ("", True)])
def test_a_secret_that_is_voided_or_voids_is_badged_for_the_dm_and_unknown_to_the_player(
    start, ruling, secretly
):
    game = start().given(FOUND, f'rule Avalon --lose "4 food" --why spies {ruling}')
    game.campaign.overturn(3, why="turncoat", secret=secretly)
    page = game.campaign.chronicle("Avalon")
    assert "<s>" not in page
    assert "turncoat" not in page
    for nation in ("Avalon", None):
        told = part(game.campaign.chronicle(nation, dm=True), "article", "correction-4")
        assert '<span class="badge secret">' in told


def test_the_dms_page_has_every_line_and_figure_of_each_players_under_its_nation(corrected_war):
    campaign = corrected_war.campaign
    dms = campaign.chronicle(dm=True)
    for nation in ("Avalon", "Zembla"):
        page = campaign.chronicle(nation)
        told = part(page, "section", "history") + part(page, "section", "corrections")
        lines = re.findall(r'<p(?: class="changes")?>[^<]+</p>|<tr><td.*?</tr>|<li>.*?</li>', told)
        assert len(lines) > 30
        assert [line for line in lines if line not in dms and "undisclosed" not in line] == []
    assert "<h4>Avalon</h4>" in part(dms, "li", "entry-8")
    assert "#6, month 1 : Avalon" in words(part(dms, "article", "correction-15"))
    assert "badge secret" not in part(dms, "section", "corrections")


def test_a_daily_cost_is_told_in_coins(start):
    game = start("domain").given(
        "found A --hexes 3 --alignment LG", 'rule A --gain "2 hexes" --why grant'
    )
    game.campaign.overturn(3, why="no grant")
    told = words(part(game.campaign.chronicle("A"), "section", "corrections"))
    assert re.search(r"A: Daily cost [\d,]+ [gs]p[^A]* a day", told)
