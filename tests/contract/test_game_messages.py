"""The games word their refusals, concerns and rules as data, so that players can read them."""

import ast
import re
from pathlib import Path

import pytest

import kingdoms_ledger
from kingdoms_ledger import Refused, installed_rulesets
from kingdoms_ledger.core import Call, Line, Option, Table
from kingdoms_ledger.core.basics.messages import for_player
from kingdoms_ledger.rulesets import civilization, crowns, khalharum, tribes
from tests.contract.test_mends import TROUBLE
from tests.support.game import now
from tests.support.random_play import ADDONS, RandomPlay

LIBRARY = Path(kingdoms_ledger.__file__).parent
COMMAND_LINE = re.compile(r"--[a-z]|\b[A-Z]{4,}\b")
NOMADS = "found Elk --kind nomadic --biome desert"
CITY = "found Port --bp 1"
ASHUR = "found Ashur --discovery Music"
AVALON = 'found Avalon --biome forest --government monarchy --stock "9 lumber, 1 stone"'


def refusal(game, line):
    with pytest.raises(Refused) as raised:
        game.campaign.record(line)
    return raised.value


def players_words(message):
    return "".join(part for part in for_player(message) if isinstance(part, str))


def test_no_game_writes_a_flag_outside_its_help_and_examples():
    flags = []
    for path in (*LIBRARY.glob("rulesets/**/*.py"), *LIBRARY.glob("addons/**/*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        helps = {node.value for node in nodes if isinstance(node, ast.Expr)}
        examples = {
            node.value
            for node in nodes
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "example"
        }
        flags += [
            f"{path.relative_to(LIBRARY)}:{node.lineno}"
            for node in set(nodes) - helps - examples
            if isinstance(node, ast.Constant) and "--" in str(node.value)
        ]
    assert flags == []


@pytest.mark.parametrize(
    ("rules", "founding", "line", "place", "needs", "has"),
    [
        ("crowns", AVALON, "build Avalon mine", "Avalon",
         {"stone": 4, "metal": 2}, {"stone": 1, "metal": 0}),
        ("tribes", NOMADS, "develop Elk herd", "Elk", {"actions": 1}, {"actions": 0}),
        ("khalharum", CITY, "district Port", "Port", {"bp": 20}, {"bp": 1}),
        ("civilization", ASHUR, "settle Ashur Ur", "Ashur", {"rp": 2}, {"rp": 0}),
        ("domain", "found Mark --hexes 1", "build Mark Anchor --kind inn", "Mark",
         {"cp": 500_000}, {"cp": 0}),
    ],
)  # fmt: skip
def test_a_shortfall_gives_what_is_lacking(start, rules, founding, line, place, needs, has):
    error = refusal(start(rules).given(founding), line)
    assert (error.kind, error.facts) == ("short", {"place": place, "needs": needs, "has": has})


@pytest.mark.parametrize(
    ("rules", "given", "line", "mend"),
    [
        ("khalharum", CITY, "district Port", khalharum.Borrow),
        ("khalharum", CITY, "demolish Port barracks", khalharum.Demolish),
        ("khalharum", 'found Port --bp 30', "recruit Port Pikes --level 1", khalharum.Build),
        ("tribes", f"{NOMADS}\nadvance", "develop Elk farm", tribes.Develop),
        ("civilization", f"{ASHUR}\nadvance", "recruit Ashur Lions", civilization.Nourish),
        ("civilization", f"{ASHUR}\nadvance", "teach Ashur Paper", civilization.Discover),
        ("crowns", f"{AVALON}\nbuild Avalon barracks --free\n{AVALON.replace('Avalon', 'Zed')}",
         "occupy Avalon Zed", crowns.March),
    ],
)  # fmt: skip
def test_a_refusals_mend_is_a_typed_order_that_works(start, rules, given, line, mend):
    game = start(rules).given(given)
    (call,) = refusal(game, line).mends
    assert type(call.order) is mend
    game.campaign.record(call.order)


def test_a_player_is_not_told_to_do_what_only_the_dm_can(start):
    error = refusal(start("tribes").given(NOMADS), "develop Elk herd")
    assert [call.verb for call in error.mends] == ["advance", "rule"]
    assert "".join(for_player(error.message)) == (
        "That takes 1 action, and Elk has 0 in month 0. Actions come when a month opens."
    )
    game = start("domain").given("found Mark --hexes 1")
    assert "".join(for_player(refusal(game, "build Mark Tor --kind keep").message)) == (
        "Only an inn and a palace have a set cost. For a keep, the order waits for the DM to set "
        "the terms."
    )


@pytest.mark.parametrize("rules", sorted(TROUBLE))
def test_each_concerns_mend_is_a_typed_order_that_works(start, rules):
    game = start(rules, ADDONS)
    game.given(*RandomPlay(game, 3).founding(), TROUBLE[rules], "advance", "advance")
    view = now(game.campaign).view()
    mends = [
        concern.mend
        for nation in view.world.nations
        for part in view.parts()
        for concern in part.concerns(view, view.state_in(part, nation))
        if concern.mend
    ]
    assert mends
    for mend in mends:
        game.campaign.record(mend.order, why="a test", dry_run=True)


@pytest.mark.parametrize("rules", installed_rulesets())
def test_the_rules_can_be_worded_for_a_player(start, rules):
    game = start(rules, ADDONS)
    game.given(RandomPlay(game, 1).founding_of("Arden"))
    view = now(game.campaign).view()
    own = [view.ruleset, *(part for part in view.parts() if part.name in ADDONS)]
    blocks = [b for part in own for page in part.reference(view).values() for b in page]
    blocks += view.ruleset.prices(view, view.place("Arden"))
    messages = [block.message for block in blocks if isinstance(block, Line)]
    messages += [cell for b in blocks if isinstance(b, Table) for row in b.cells for cell in row]
    messages += [rule.message for part in own for rule in part.house_rules]
    for message in messages:
        assert not COMMAND_LINE.search(players_words(message)), message
        for part in for_player(message):
            assert not isinstance(part, Call)
            assert part not in (Option("add"), Option("remove"), Option("lose", "army"))
