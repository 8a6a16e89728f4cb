"""Dice as people write them."""

import pytest

from kingdoms_ledger.core.dice import notation


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("d20", "17", 17),
        ("2d6+1", "3,4", 8),
        ("2D6 + -1", "3,4", 6),
        ("2 d 6", "3,4", 7),
        ("d%", "100", 100),
        ("4d6kh3", "1,5,2,6", 13),
        ("4d6 k3", "1,5,2,6", 13),
        ("2d20KH", "4,15", 15),
        ("2d20kl1", "4,15", 4),
        ("d4 + d8 * 2", "1,8", 17),
        ("(d4 + d8) * 2", "1,8", 18),
        ("10 - d4 - d6", "1,6", 3),
        ("-(d4 - 10)", "1", 9),
        ("2d8 × 5", "1,2", 15),
        ("2d8x5", "1,2", 15),
        ("d6 – 1", "6", 5),
        ("２ｄ６\u00a0＋ １", "3,4", 8),
    ],
)
def test_a_roll_adds_up_as_written(start, expression, faces, total):
    assert start().when(f'roll "{expression}" --dice roll={faces}')["total"] == total


@pytest.mark.parametrize(
    ("expression", "fault"),
    [
        ("1d6+", "it ends where a number or a die should be"),
        ("2d", '"2d" is not understood where +, -, * or / should be'),
        ("1d6 2", '"2" is not understood'),
        ("1.5d6", '"1.5d6" is not understood'),
        ("1d20 + dex", '"dex" is not understood where a number or a die should be'),
        ("2d6 xyz", '"xyz" is not understood'),
        ("2d6!!", '"2d6!!" is not understood'),
        ("4d6max5", '"4d6max5" is not understood'),
        ("d20 fire", "Understood: 2d6+1, d%, dF, adv"),
        ("d6/0", "divides by 0"),
        ("d1!", "without end"),
        ("d6rr<7", "without end"),
        ("2d6dl2", "it drops 2 of 2 dice"),
        ("2d6 adv", "needs a single die"),
        ("d20 adv dis", "one adv or one dis"),
        ("4dF!", "only be kept or dropped"),
        ("5d10cs>7kh2", "comes last"),
        ("(1d6", "a bracket is not closed"),
        ("1d6)", "never opened"),
        ("()", '")" is not understood where a number or a die should be'),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("2d6kh3", "it keeps 3 of 2 dice"),
        ("2d6kl0", "it keeps 0 of 2 dice"),
        ("2d6²", '"²" is not a plain digit'),
    ],
)
def test_a_bad_roll_is_refused_with_its_fault(start, expression, fault):
    assert fault in start().refusal(f'roll "{expression}"')


def test_the_working_shows_every_face_and_those_kept(start):
    entry = start().when('roll "4d6 kh3 + 2" --dice roll=1,5,2,6')
    assert "4d6kh3 [1, 5, 2, 6] keeps [6, 5, 2] + 2 = 15" in entry["summary"]


@pytest.mark.parametrize(
    ("typed", "faces", "told"),
    [
        ("1d20+5 adv", [4, 17], "2d20kh1 [4, 17] keeps [17] + 5 = 22"),
        ("dis d20 + d4", [4, 17, 2], "2d20kl1 [4, 17] keeps [4] + d4 [2] = 6"),
        ("4d6dl1", [1, 3, 4, 6], "4d6dl1 [1, 3, 4, 6] keeps [6, 4, 3] = 13"),
        ("3d6 dh", [1, 6, 4], "3d6dh [1, 6, 4] keeps [1, 4] = 5"),
        ("2d6ro<3", [3, 2, 1], "2d6ro<3 [3, 2] rerolls below 3 once: [3, 2 then 1] = 4"),
        ("d6rr1", [1, 1, 5], "d6rr1 [1] rerolls 1: [1 then 1 then 5] = 5"),
        ("2d6!", [6, 2, 6, 3], "2d6! [6, 2] explodes on 6, adding [6, 3] = 17"),
        ("d6e>=5", [4], "d6e>=5 [4] explodes on 5 or more, adding none = 4"),
        ("2d6mi2", [1, 4], "2d6mi2 [1, 4] counts each as at least 2: [2, 4] = 6"),
        ("2d6ma5", [6, 4], "2d6ma5 [6, 4] counts each as at most 5: [5, 4] = 9"),
        ("3d10cs>=8", [8, 7, 9], "3d10cs>=8 [8, 7, 9] counts 8 or more: 2 successes = 2"),
        ("3d6k1", [1, 5, 3], "3d6k1 [1, 5, 3] keeps the highest 1: [5] = 5"),
        ("3d6cs=6", [6, 2, 6], "3d6cs=6 [6, 2, 6] counts the dice that show 6: 2 successes = 2"),
        ("4dF+1", [1, 2, 3, 1], "4dF [-1, 0, 1, -1] + 1 = 0"),
        ("d8/2", [7], "d8 [7] / 2 (rounded down) = 3"),
        ("/r d6 [Fire #1] + 1 # Burn it", [4], "d6 [4] (Fire #1) + 1 (Burn it) = 5"),
        ("!roll d6", [4], "d6 [4] = 4"),
    ],
)
def test_the_working_says_what_happened(typed, faces, told):
    total, working = notation.evaluate(notation.tidy(typed), lambda sides: faces.pop(0))
    assert (f"{working} = {total}", faces) == (told, [])


@pytest.mark.parametrize("typed", ["1000d6!", "d6rr>1 + d6!"])
def test_extra_dice_stop_at_their_cap(typed):
    rolled = []
    _, working = notation.evaluate(typed, lambda sides: rolled.append(sides) or sides)
    assert len(rolled) in (1_002, 2_000)
    assert "stopped at the limit of 1,000 extra dice" in working


@pytest.mark.parametrize(
    ("typed", "stored", "other"),
    [
        ("1d10x10", "1d10*10", "write 1d10e10"),
        ("3x1d20", "3*1d20", "roll 1d20 that many times"),
        ("d66", "d66", "write d6*10+d6"),
        ("1d10*10", "1d10*10", ""),
    ],
)
def test_a_spelling_that_others_read_otherwise_is_warned_of(start, typed, stored, other):
    recorded = start().campaign.record(f"roll {typed}")
    assert recorded.entries[0].order.replace('"', "") == f"roll {stored}"
    assert [other in w.text for w in recorded.warnings] == ([True] if other else [])


def test_a_label_or_a_comment_is_no_reroll(start):
    assert start().when("roll 9d100")["dice"] == start().when("roll 9d100 [ice] # again")["dice"]


def test_spacing_and_case_are_no_reroll(start):
    game = start()
    first = game.when("roll 9d100+1")["dice"]
    game.campaign.undo()
    assert game.when('roll "9 D100 + 1"')["dice"] == first
