"""A new standard part keeps its secrets just by naming the entry that each thing follows from."""

from typing import Annotated

import pytest

from kingdoms_ledger import Campaign, core, render
from kingdoms_ledger.core.contract.orders import FollowOnOrder
from kingdoms_ledger.core.contract.standard import Standard
from kingdoms_ledger.core.dice.keyed import SOURCED_DICE
from kingdoms_ledger.core.model.events import FollowOn
from kingdoms_ledger.core.model.names import Source
from kingdoms_ledger.core.parts import builtin


class Curses(core.State):
    sources: list[Source] = []


class Cursed(core.Event, tag="cursed"):
    source: Source

    def apply(self, curses):
        curses.sources.append(self.source)


class Haunted(FollowOn, tag="haunted"):
    def tell(self, name):
        return "A ghost walks."

    def dice_name(self):
        return "banshee"


class Curse(core.Order):
    """Lay a curse on a nation."""

    verb, example = "curse", "curse A"
    nation: Annotated[str, core.Arg(core.NATION)]

    def carry_out(self, turn):
        turn.emit(self.nation, Cursed(turn.source))


class Exorcise(FollowOnOrder):
    """Try to lift the curse that an entry laid."""

    verb, example = "exorcise", "exorcise A 3"
    nation: Annotated[str, core.Arg(core.NATION)]
    entry: Annotated[int, core.Arg(core.Whole())]

    def source_entry(self, game):
        return self.entry

    def carry_out(self, turn):
        pass


def haunt(turn, curses):
    for source in curses.sources:
        turn.roll(curses.id, "banshee.wail", 6, of=SOURCED_DICE)
        turn.emit(curses.id, Haunted(source))


class Haunting(Standard):
    name, state, events = "core.haunting", Curses, (Cursed, Haunted)
    verbs = {"Curses": (Curse, Exorcise)}
    opening = (haunt,)


@pytest.mark.parametrize("word", ["exorcise", "ghost", "banshee"])
def test_an_order_an_event_and_a_die_are_as_secret_as_their_source(word, tmp_path, monkeypatch):
    monkeypatch.setattr(builtin, "STANDARD", [*builtin.STANDARD, Haunting()])
    with Campaign.create(tmp_path / "test.ledger", "Test") as campaign:
        campaign.record("found A --biome forest --government monarchy")
        campaign.run("curse A --secret\nadvance\nexorcise A 3")
        assert word not in render(campaign.seat("A").history(), "json")
        campaign.reveal(3)
        assert word in render(campaign.seat("A").history(), "json")
