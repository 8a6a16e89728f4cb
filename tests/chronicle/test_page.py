"""What the file holds, read as text."""

import re
from html import unescape

from kingdoms_ledger import render
from tests.support.cli import kingdoms, spawn

from .campaigns import CONTROLS, HOSTILE_NAME, MARKUP, war
from .reading import chart, marked, part, slider, words

FOUND = 'found Avalon --biome forest --government monarchy --stock "50 food"'


def test_the_command_writes_one_file_with_the_seal_at_its_foot(start, tmp_path):
    game = war(start())
    kingdoms("chronicle Avalon -o avalon.html")
    page = (tmp_path / "avalon.html").read_text("utf-8")
    assert game.campaign.seal().seal in part(page, "footer", "seal")
    assert "kingdoms " not in words(part(page, "footer", "seal"))
    assert "default-src 'none'" in unescape(page)
    assert not re.search(r"""\bsrc=|href="[^#]|url\(|@import""", page)


def test_other_commands_do_not_load_jinja(start, monkeypatch):
    start().given(FOUND)
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    assert "jinja2" not in spawn("history Avalon").err
    assert "jinja2" in spawn("chronicle Avalon -o avalon.html").err


def test_it_tells_all_that_the_history_does_with_numbers_and_dice(at_war):
    history = words(part(at_war.campaign.chronicle("Avalon"), "section", "history"))
    for entry in at_war.campaign.history("Avalon").entries:
        sentences = entry.sentences("Avalon")
        assert all(sentence in history for sentence in sentences)
        assert entry.tag in history or not sentences
        for die in entry.dice:
            assert f"{die.face} {die.words} (d{die.sides})" in history
    assert "7 Avalon's lumber (d10), by hand" in history
    assert "Why: a seam is found" in history


def test_dice_of_one_kind_share_one_label(start):
    game = start().given(FOUND, "roll 3d6 --for Avalon --dice roll=2,5,3")
    assert "2 5 3 the roll (d6), by hand" in words(game.campaign.chronicle("Avalon"))


def test_a_chart_reads_what_the_sheet_said_each_month(at_war):
    page = at_war.campaign.chronicle("Avalon")
    food = [str(at_war.sheet("Avalon", month=month)["stock"]["food"]) for month in range(4)]
    assert food in slider(page)["readings"]
    assert f"Avalon: 90 in month 0, {max(food, key=int)} in month" in chart(page, "Food")
    assert 'd="M0 100L33.33 0L66.67 0L100 0"' in chart(page, "Coal")


def test_each_month_gives_the_stock_that_it_opened_and_closed_with(at_war):
    food = [at_war.sheet("Avalon", month=month)["stock"]["food"] for month in range(4)]
    page = at_war.campaign.chronicle("Avalon")
    for month, until in ((1, "at the close"), (2, "at the close"), (3, "now")):
        told = words(part(page, "article", f"month-{month}"))
        assert f"Stock at the opening → {until}" in told
        assert f"Food {food[month - 1]} → {food[month]}" in told


def test_what_a_nation_never_had_gets_no_chart(start):
    page = start().given(FOUND).campaign.chronicle("Avalon")
    assert re.findall(r"<figcaption><span>(.*?)<", page) == [
        "Category of the largest place",
        "Food",
    ]


def test_charts_mark_the_nations_own_battles_and_rulings_but_no_secret_one(start):
    game = war(start())
    game.given("found Quiet --biome forest --government monarchy")
    assert marked(game.campaign.chronicle("Avalon")) == {"Ruling: month 1", "Battle: month 2"}
    assert "Ruling: month 3" in marked(game.campaign.chronicle("Avalon", dm=True))
    assert marked(game.campaign.chronicle("Quiet", dm=True)) == set()


def test_a_secret_and_another_nations_dice_are_absent(at_war):
    page = at_war.campaign.chronicle("Avalon")
    assert "From an undisclosed cause, Avalon: -4 food." in page
    for absent in ("barns", "a levy", "Zembla&#39;s food", "holds secrets"):
        assert absent not in page


def test_the_dms_page_holds_the_secret_and_says_so(at_war):
    page = at_war.campaign.chronicle("Avalon", dm=True)
    assert "spies burned the barns" in page
    assert "This page holds secrets" in page
    assert "<title>DM only" in page
    assert "Zembla: food" not in page


def test_the_dms_page_says_who_is_in_on_a_secret(realm):
    realm.given('note "the heir lives" --known-to A')
    assert "secret known to A the heir lives" in words(realm.campaign.chronicle(dm=True))


def test_with_no_nation_the_dm_compares_them_all(start):
    game = war(start())
    game.given('found Late --biome forest --government monarchy --stock "5 food"')
    page = game.campaign.chronicle(dm=True)
    assert "This page holds secrets" in page
    for nation in ("Avalon", "Zembla", "Late"):
        food = game.sheet(nation)["stock"]["food"]
        assert f"{nation} {food}" in words(chart(page, "Food"))
        assert nation in part(page, "section", "sheet")
    assert ["–", "–", "–", "5"] in slider(page)["readings"]
    assert "Zembla's food" in words(page)


def test_a_past_month_ends_the_page_there(at_war):
    page = at_war.campaign.chronicle("Avalon", month=1)
    assert slider(page)["titles"] == ["Month 0 (set-up)", "Month 1 (spring)"]
    assert "fights" not in page


def test_the_slider_starts_at_the_founding(start):
    page = start().given("advance --months 2", FOUND, "advance").campaign.chronicle("Avalon")
    assert 'min="2" max="3"' in page


def test_a_campaign_with_no_nations_has_a_page(start):
    page = start().campaign.chronicle(dm=True)
    assert "There are no nations yet." in page
    assert "The campaign Test begins." in page


def test_users_text_is_escaped_and_control_characters_are_spelled_out(awkward):
    for page in (awkward.campaign.chronicle(HOSTILE_NAME), awkward.campaign.chronicle(dm=True)):
        assert MARKUP in unescape(page)
        assert "<img" not in page
        assert page.count("</script>") == 2
        assert r"bell\x07 escape\x1b[31m reversed\u202e" in page
        assert not any(control in page for control in CONTROLS if not control.isprintable())


def test_money_is_charted_in_coins(start):
    game = start(addons=["market"]).given(FOUND, 'rule Avalon --gain "1,250 gp 5 sp" --why loot')
    assert "1,250 gp 5 sp" in render(game.campaign.sheet("Avalon"))
    assert "1,250 gp 5 sp" in chart(game.campaign.chronicle("Avalon"), "Money")
