"""A standard part plays in every game, and gives way to the game's own names."""

from typing import Annotated

import pytest

from kingdoms_ledger import core
from kingdoms_ledger.core.contract.standard import SheetList, Standard
from kingdoms_ledger.core.parts import builtin

TOLL = core.HouseRule("events", "7", core.Whole(), "Shares its name with a rule of crowns.")


class Bells(core.State):
    rung: int = 0


class Rung(core.Event, tag="rung"):
    times: int

    def apply(self, bells):
        bells.rung += self.times


class Ring(core.Order):
    """Shares its verb with an order of crowns."""

    verb = "build"
    example = "build A"

    nation: Annotated[str, core.Arg(core.NATION)]

    def carry_out(self, turn):
        turn.emit("", Rung(turn.rule(TOLL)))


class Belfry(Standard):
    name, state, shared, events = "core.belfry", core.State, Bells, (Rung,)
    verbs = {"Bells": (Ring,)}
    house_rules = (TOLL,)

    def before_closing(self, turn):
        turn.emit("", Rung(turn.nations()[0].settlements["settlement:a"].stock["food"]))

    def sheet_fields(self, view, state):
        rung = view.shared(Bells).rung
        return {
            "bells": SheetList([rung], [core.Line(f"Rung {rung} times.")]),
            "stock": SheetList([1]),
        }


@pytest.fixture
def game(start, monkeypatch):
    monkeypatch.setattr(builtin, "STANDARD", [*builtin.STANDARD, Belfry()])
    return start().given("""
        house-rule events off
        found A --biome forest --government monarchy --stock "90 food, 90 water, 50 lumber"
    """)


def test_the_games_names_win_and_ours_are_spelt_otherwise(game):
    game.given("core-build A", "house-rule core-events 2")
    entry = game.when("core-build A")
    game.reopen()
    sheet = game.sheet("A")
    assert entry["order"] == "core-build A"
    assert (sheet["bells"], sheet["core-stock"], sheet["stock"]["food"]) == ([9], [1], 90)
    assert "Rung 9 times." in game.text("sheet", "A")
    assert "core-build A" in game.text("log")


def test_it_can_act_before_the_games_upkeep(game):
    game.given("advance")
    assert game.sheet("A")["bells"] == [90]
