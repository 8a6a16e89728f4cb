"""Every game is reached through `Stock` and `Forces`, and the released hooks still work."""

import re
from pathlib import Path

import pytest

import kingdoms_ledger
from kingdoms_ledger import Refused, catalogue, core, installed_addons, installed_rulesets
from kingdoms_ledger.core.contract import released_hooks
from kingdoms_ledger.core.contract.turn import Claims
from kingdoms_ledger.core.parts.homebrew.part import Homebrew
from kingdoms_ledger.core.stock import moving
from tests.support.game import now
from tests.support.random_play import ADDONS, RandomPlay

HOOKS = (*released_hooks.STOCK_HOOKS, *released_hooks.FORCE_HOOKS)


def turn_in(game):
    return core.Turn(now(game.campaign).view(None), None, 0, "", False, Claims())


def test_our_own_parts_declare_a_stock_and_none_of_the_released_hooks():
    games = map(catalogue.ruleset, installed_rulesets())
    for part in (*games, *map(catalogue.addon, installed_addons()), Homebrew()):
        assert released_hooks.defined_hooks(part, HOOKS) == [], part.name
        assert not hasattr(part, "hosting"), part.name
        assert isinstance(core.stock_of(part), core.Stock), part.name


def test_only_the_adapter_calls_a_released_hook():
    # `adjust` and `amount_of` are also methods of tables, so only a part's are looked for.
    call = re.compile(rf"\b(ruleset|part|game)\.({'|'.join(HOOKS)})\b")
    sources = Path(kingdoms_ledger.__file__).parent.rglob("*.py")
    assert [p.name for p in sources if call.search(p.read_text("utf-8"))] == ["released_hooks.py"]


@pytest.mark.parametrize("rules", installed_rulesets())
def test_the_limit_that_a_refusal_states_is_the_one_that_a_search_finds(start, rules):
    game = start(rules, ADDONS)
    game.given(*RandomPlay(game, 1).founding(), "advance")
    if rules == "domain":
        game.given("house-rule debt off")
    turn, limited = turn_in(game), 0
    for place, facts in turn.facts(turn.world.nations[0]).items():
        for quantity in {*facts, *turn.quantities()}:
            for amount in (-(10**12), 10**12):

                def allows(size, place=place, quantity=quantity):
                    return not moving._refusal_of(turn, place, quantity, size)

                if not allows(amount):
                    found = released_hooks.HookedStock.search_for_limit(amount, allows)
                    assert moving.most_of(turn, place, quantity, amount) == found, quantity
                    limited += found != 0
    assert limited >= 10


def test_a_settlement_loses_no_level_that_its_people_need(start):
    game = start("tribes").given("""
        found A --kind settled --biome forest
        rule A --set "4 level, 9 population" --why growth
        rule A --lose "d2+9 level" --why fire
    """)
    turn = turn_in(game)
    assert moving.amount_at(turn, turn.place("A"), "level") == 2


def test_an_add_on_can_still_call_the_released_hooks_of_our_games(start):
    game = start("crowns").given('found A --biome forest --government monarchy --stock "5 lumber"')
    turn = turn_in(game)
    rules, place = turn.ruleset, turn.place("A")
    nation = turn.nation(place)
    rules.deal(turn, nation, {"wood": -2}, False)
    rules.adjust(turn, place, "lumber", 4)
    rules.move_goods(turn, place, "", {"lumber": 1}, {}, False)
    assert rules.holding(turn, nation, "wood") == rules.held_at(turn, place, "lumber") == 6
    assert rules.amount_of(turn, place, "lumber") == 6
    assert rules.holding(turn, nation, "silk") is None
    assert "at most 6 units" in rules.trade_fault(turn, place, {"lumber": 7}, False)
    assert (rules.force_words, rules.standing_forces(nation)) == (("battalion", "battalions"), {})


def test_an_older_game_may_have_its_own_stock_and_forces():
    class Older(core.Ruleset):
        stock = {"apples": 3}
        force_words = "ship", "ships"

        def forces(self):
            return "its own"

        def held_at(self, view, place, good):
            return self.stock.get(good)

        def standing_forces(self, nation):
            return {1: "harbour"}

    game = Older()
    assert core.stock_of(game).held(None, "", "apples") == 3
    forces = released_hooks.forces_of(game)
    assert (forces.words, forces.positions(None)) == (("ship", "ships"), {1: "harbour"})


def test_a_trade_that_is_short_says_what_is_lacking(start):
    one, other = "A", "B"
    founding = '--biome forest --government monarchy --stock "1 lumber, 5 food"'
    game = start("crowns").given(f"found {one} {founding}", f"found {other} {founding}")
    with pytest.raises(Refused) as refusal:
        game.campaign.record(f'trade {one} {other} --give "2 lumber, 1 food"')
    assert refusal.value.kind == "short"
    assert refusal.value.facts == {"place": one, "needs": {"lumber": 2}, "has": {"lumber": 1}}
