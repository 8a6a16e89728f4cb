"""Moving a game's goods for a cause of the core's own."""

from typing import Annotated

import pytest

from kingdoms_ledger import core
from kingdoms_ledger.core.contract.standard import Standard
from kingdoms_ledger.core.parts import builtin
from kingdoms_ledger.core.stock import moving
from tests.support.game import Game


class Storm(core.Order):
    """Lose as much as can be lost."""

    verb = "storm"
    example = "storm A 1 food"
    place: Annotated[str, core.Arg(core.PLACE)]
    amount: Annotated[int, core.Arg(core.Whole())]
    good: Annotated[str, core.Arg(core.WORD)]

    def carry_out(self, turn):
        lost = moving.most_of(turn, self.place, self.good, -self.amount)
        with moving.because(turn, turn.source, "At night, "):
            moving.move(turn, self.place, self.good, lost, f"loses {-lost} {self.good} to a storm")


class Blew(core.Event, tag="blew"):
    pass


class Weather(Standard[core.State]):
    name, state, events = "core.weather", core.State, (Blew,)
    verbs = {"Weather": (Storm,)}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(builtin, "STANDARD", [*builtin.STANDARD, Weather()])
    return Game(tmp_path / "t.ledger").given(
        'found A --biome forest --government monarchy --stock "5 food"'
    )


def test_a_games_own_event_is_told_with_the_other_cause_and_is_read_back(game):
    assert game.when("storm A 2 food")["summary"] == "At night, A loses 2 food to a storm."
    game.reopen()
    assert game.sheet("A")["stock"]["food"] == 3
    assert "-2: At night, A loses 2 food to a storm." in game.text("why", "A", "food")


def test_a_loss_takes_at_most_what_the_game_allows(game):
    assert "loses 5 food" in game.when("storm A 900 food")["summary"]
    assert game.sheet("A")["stock"]["food"] == 0
