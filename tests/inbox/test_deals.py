"""Bundles, choices that hold an offer, and what accepting everything leaves to the DM."""

import sqlite3
from contextlib import closing

import pytest

from kingdoms_ledger import Campaign, Refused, render
from kingdoms_ledger.ledger.recording import accepting
from kingdoms_ledger.ledger.recording.transaction import Stamp, Transaction
from tests.inbox.support import latest, send, statuses
from tests.support.game import now

LOAN = 'trade B --give "3 lumber" plus treaty B --get "3 lumber" --from 3 --times 1'
GIFT = 'trade B --give "1 food"'


def verbs(answered):
    return [entry.verb for entry in answered.entries]


def test_a_bundle_is_recorded_whole_with_one_agreement(game, dm, a, b, tmp_path):
    request = send(a, LOAN)
    assert send(a, request.order).order == request.order
    a.withdraw(2)
    b.agree(1)
    (done,) = dm.accept().requests
    assert (done.entry, done.entries, done.order) == (5, [5, 6], request.order)
    assert b.requests().requests[0].entries == [5, 6]
    dm.undo()
    assert statuses(a)[0] == "waiting"
    dm.redo()
    dm.verify()
    dm.export(tmp_path / "out.jsonl")
    with Campaign.import_from(tmp_path / "out.jsonl", tmp_path / "in.ledger") as again:
        assert again.seat("A").requests() == a.requests()


def test_a_bundle_that_fails_in_part_records_nothing(game, dm, a):
    request = send(a, "build hub plus build fortress else build crop farm --free")
    assert request.warning is None
    assert [entry.order for entry in dm.accept().entries] == ["build A crop-farm --free"]
    assert game.sheet("A")["stock"]["lumber"] == 12
    assert "needs 20 metal" in send(a, "build hub plus build fortress").warning


def test_each_nation_sees_only_its_part_of_a_bundle(game, dm, a, b):
    game.given("found C --biome plains --government monarchy")
    send(a, f'build crop farm --free plus {GIFT} plus treaty C --terms "against B"')
    assert b.agree(1).requests[0].reason == "You agreed, and it waits for another nation to agree."
    dm.seat("C").agree(1)
    dm.accept()
    assert (latest(b).order, latest(b).entries) == ('trade A B --give "1 food"', [7])
    assert "against" not in render(b.requests(), "json")


def test_overturning_a_part_of_a_bundle_warns_of_the_rest(dm, a, b):
    b.agree(send(a, LOAN).number)
    dm.accept()
    assert "#6 only together with #5" in dm.overturn(6, why="slip").warnings[0].text
    assert not dm.overturn(5, why="slip").warnings


def test_a_part_that_lapses_warns_of_the_rest(dm, a):
    dm.record('rule A --gain "20 lumber" --why gift')
    send(a, "build hub plus build crop farm plus build crop farm --free")
    dm.accept()
    assert "only together with" in dm.overturn(5, why="slip", force=True).warnings[0].text


def test_the_dms_reading_may_leave_out_the_nation_and_is_all_or_none(dm, a):
    send(a, "the usual")
    with pytest.raises(Refused, match="needs 20 metal"):
        dm.accept(1, "build hub plus build fortress")
    assert dm.accept(1, "build hub plus build crop farm --free").requests[0].entries == [5, 6]


def test_a_later_choice_needs_consent_only_once_it_is_reached(game, dm, a, b):
    a.submit(f"build hub else {GIFT}\nbuild fortress else {GIFT}")
    answered = dm.accept()
    assert verbs(answered) == ["build"]
    assert "Choice 2 needs B to agree" in answered.requests[1].reason
    assert statuses(b) == ["declined", "offered"]
    b.agree(2)
    assert verbs(dm.accept()) == ["trade"]


def test_an_unanswered_offer_holds_the_month_until_the_dm_passes_on(game, dm, a):
    send(a, f"{GIFT} else build hub")
    assert verbs(dm.accept()) == []
    assert "1 order waits" in game.refusal("advance")
    game.given("advance --anyway")
    assert verbs(dm.accept(1)) == ["build"]


def test_passing_on_from_everything_leaves_only_plain_offers(dm, a):
    a.submit(f"{GIFT} else build hub\nbuild fortress else {GIFT}\n{GIFT}")
    transaction = Transaction(now(dm))
    verdicts = accepting.accept(transaction, None, Stamp.now("DM"), None, pass_on=True)
    assert [verdict.tracked.status for verdict in verdicts] == ["recorded", "refused"]
    assert list(transaction.requests.inbox.open) == [3]


def test_a_declined_offer_stays_declined_through_undo(dm, a, b):
    send(a, f"{GIFT} else build hub")
    assert b.decline(1).requests[0].status == "declined"
    assert verbs(dm.accept()) == ["build"]
    dm.undo()
    assert (statuses(a), statuses(b)) == (["waiting"], ["declined"])
    with pytest.raises(Refused, match="no open offer"):
        b.agree(1)


def test_redo_never_binds_a_nation_that_has_since_declined(dm, a, b):
    b.agree(send(a, f"{GIFT} else build hub").number)
    dm.accept()
    dm.undo()
    b.decline(1)
    with pytest.raises(Refused, match="cannot be redone"):
        dm.redo()


def test_the_second_of_two_mirrored_offers_is_left_to_the_dm(game, dm, a, b):
    send(a, 'treaty B --give "1 food" --get "1 stone"')
    send(b, 'treaty A --give "1 stone" --get "1 food" --terms "as we said"')
    b.agree(1), a.agree(2)
    assert verbs(dm.accept()) == ["treaty"]
    assert "mirrors request 1" in dm.accept().requests[0].reason
    assert "1 order waits" in game.refusal("advance")
    assert verbs(dm.accept(2)) == ["treaty"]


@pytest.mark.parametrize("attack", ["occupy", "battle", "raze --when-able"])
def test_an_attack_on_a_place_that_has_changed_hands_is_left_to_the_dm(game, dm, a, attack):
    game.given("found C --biome plains --government monarchy\nsettle B Dun --biome forest --bare")
    verb, _, option = attack.partition(" ")
    send(a, f"{verb} Dun {option}")
    game.given("hand-over Dun C")
    assert "Dun has passed from B to C" in dm.accept().requests[0].reason
    assert "1 order waits" in game.refusal("advance")
    a.withdraw(1)
    send(a, f"{verb} Dun")
    assert dm.accept().requests[0].status == "refused"


def test_orders_that_could_not_be_carried_out_do_not_clash(game, dm, a, b):
    send(a, "occupy B --when-able")
    send(b, "occupy A --when-able")
    assert "clash" not in render(dm.accept())
    game.given("advance")


def test_a_players_reason_is_for_the_dm_and_its_sender(dm, a, b):
    b.agree(send(a, f'{GIFT} --why "lull them"').number)
    dm.accept()
    dm.insert("note earlier", before=5, why="missed")
    assert "lull" in render(a.history())
    assert "lull" in render(dm.log(), "json")
    for page in (b.history(everything=True), b.report(), b.requests(), b.entry(5)):
        assert "lull" not in render(page, "json")
    dm.overturn(5, 'trade A B --give "2 food" --why "as agreed"', why="slip")
    assert "as agreed" in render(b.history())


@pytest.mark.parametrize(
    ("lines", "version"),
    [
        ([f"build hub else {GIFT}", 'say "plus":[ "status":"answered"'], 2),
        (["build hub plus grow"], 3),
        (["ready"], 3),
        (["help"], 3),
    ],
)
def test_only_what_the_last_release_would_misread_needs_format_3(game, dm, a, lines, version):
    a.submit("\n".join(lines))
    dm.accept()
    with closing(sqlite3.connect(game.path)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (version,)
