"""In every game, a refusal gives its kind, its facts and its mends as data."""

import re

import pytest

from kingdoms_ledger import Refused, installed_rulesets
from kingdoms_ledger.core.basics import limits
from kingdoms_ledger.core.basics.messages import Call, Option, Placeholder, for_player
from kingdoms_ledger.core.contract.fields import fields_of
from kingdoms_ledger.core.language.alternatives import alternatives, first_legal
from kingdoms_ledger.core.language.rights import why_not
from kingdoms_ledger.core.language.syntax import parse
from tests.support.game import now
from tests.support.random_play import ADDONS, RandomPlay

COMMAND_LINE = re.compile(r"--[a-z]|For example: |\b(PLACE|NATION|GOODS|NAME|TEXT)\b")


@pytest.fixture(params=installed_rulesets())
def play(request, start):
    play = RandomPlay(start(request.param, ADDONS), 1)
    play.game.given(play.founding_of("Arden"))
    return play


def refusal(action, *arguments):
    with pytest.raises(Refused) as raised:
        action(*arguments)
    return raised.value


def verbs_and_view(game):
    view = now(game.campaign).view()
    return view.game.verbs(view.world.addons), view


def plain_text(error):
    """The words that a player's front end would show as they are."""
    return "".join(part for part in for_player(error.message) if isinstance(part, str))


def test_a_missing_field_is_named_and_the_example_can_be_left_out(play):
    verbs, _ = verbs_and_view(play.game)
    needy = {v: [f for f in fields_of(c) if f.required] for v, c in verbs.items()}
    for verb, (field, *_) in ((verb, fields) for verb, fields in needy.items() if fields):
        error = refusal(parse, verb, verbs)
        assert (error.kind, error.facts) == ("incomplete", {"verb": verb, "field": field.name})
        assert str(error).endswith(f" For example: {verbs[verb].example}")
        wanted = Placeholder(field.spec.metavar, field.name)
        assert list(for_player(error.message)) == [
            *(f"{verb} ", "needs an answer for ", Option(field.option) if field.option else wanted),
            *[""] * bool(field.option),
            *(".", ""),
        ]


def test_an_unknown_word_comes_with_its_near_matches(play):
    record = play.game.campaign.record
    for line, facts in {
        "advanse": {"what": "order", "typed": "advanse", "near": ["advance"]},
        "note hi --fro Arden": {"what": "option", "typed": "fro", "near": ["for"], "verb": "note"},
        "player Ardan Kai": {
            "what": "nation",
            "typed": "Ardan",
            "near": ["Arden"],
            "field": "nation",
        },
    }.items():
        error = refusal(record, line)
        assert (error.kind, error.facts) == ("unknown", facts)
        assert not COMMAND_LINE.search(plain_text(error).replace('"--fro"', ""))


def test_a_wrapped_refusal_keeps_its_kind_and_facts(play):
    error = refusal(play.game.campaign.record, "roll d6 else roll d6 --for Ardan")
    assert str(error).startswith('Choice 2 of 2: --for: There is no nation called "Ardan".')
    assert (error.kind, error.facts["near"], error.facts["field"]) == (
        "unknown",
        ["Arden"],
        "nation",
    )
    assert Option("for") in for_player(error.message)


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        (f"rename Arden {'x' * 81}", limits.NAME),
        ("roll 1001d6", limits.DICE),
        ('rule Arden --set "2000000000 food" --why no', limits.AMOUNT),
        (" else ".join(["roll d6"] * 11), limits.ALTERNATIVES),
    ],
    ids=["name", "dice", "amount", "alternatives"],
)
def test_a_limit_is_given_as_a_number(realm, line, limit):
    error = refusal(realm.campaign.record, line.replace("Arden", "A"))
    assert (error.kind, error.facts["limit"]) == ("limit", limit)


def test_each_reading_of_an_ambiguous_line_is_a_mend(play):
    play.game.given(play.founding_of("Brume"), 'rename Brume "Arden Vale"')
    verbs, view = verbs_and_view(play.game)
    error = refusal(alternatives, "player Arden Vale Kai", verbs, view)
    assert error.kind == "ambiguous"
    assert [mend.order.name for mend in error.mends] == ["Vale Kai", "Kai"]

    error = refusal(alternatives, "note cold rain else note snow", verbs, view)
    as_one, as_two = error.mends
    assert as_one.order.text == "cold rain else note snow"
    assert [call.order.text for call in (as_two, *as_two.otherwise)] == ["cold rain", "snow"]

    # A mend must not be ambiguous itself, so choices that are each exact are read as choices.
    read = alternatives('note "cold rain" else note snow', verbs, view)
    assert [parsed.typed["text"] for parsed in read] == [["cold rain"], ["snow"]]


def test_what_only_the_dm_may_give_is_not_yours(play):
    verbs, view = verbs_and_view(play.game)
    error = why_not(parse("advance", verbs), view, "nation:arden")
    assert (error.kind, error.facts) == ("not-yours", {"verb": "advance"})

    error = why_not(parse("end-treaty 1 --secret", verbs), view, "nation:arden")
    assert (error.kind, error.facts["field"]) == ("not-yours", "secret")
    assert Option("secret") in for_player(error.message)


def test_when_no_choice_is_possible_the_mends_of_all_are_kept():
    def attempt(verb):
        raise Refused("No.", suggestion=Call(verb), kind="short", facts={"choice": verb})

    error = refusal(first_legal, ["undo", "redo"], attempt)
    assert str(error) == "Choice 1 is not possible: No. Choice 2 is not possible: No."
    assert (error.kind, error.facts) == ("short", {"choice": "undo"})
    assert error.mends == [Call("undo"), Call("redo")]


def test_no_refusal_of_a_mangled_order_puts_the_command_line_in_its_plain_text(play):
    verbs, view = verbs_and_view(play.game)
    refused = 0
    for command in verbs.values():
        words = command.example.split()
        for line in (*(words[:cut] for cut in range(1, len(words))), [*words, "7", "spare"]):
            try:
                alternatives(line, verbs, view)
            except Refused as error:
                refused += 1
                unquoted = re.sub('"[^"]*"', "", plain_text(error))
                assert not COMMAND_LINE.search(unquoted), line
    assert refused > len(verbs)
