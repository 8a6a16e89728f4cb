"""Copies of the game in memory, on which orders and months can be tried without recording them.

The DM's copy holds everything. A player's holds only what that player knows, so that no warning or
forecast that is worked out on it can give away a secret.
"""

from itertools import product
from typing import Any

from ..basics.text import normalise
from ..contract.game import decoder, encode
from ..contract.standard import Standard
from ..contract.view import View
from ..model.events import State, stream_of
from ..model.names import Thing
from ..model.world import SERIALS, WORLD, World
from .states import MemoryStates


def known_states(view: View[Any], nation: str) -> MemoryStates:
    """A copy of the game as one nation's player knows it. `view` must be that player's view.

    It holds that nation's states, without their secrets. The other nations that the player has
    heard of keep their names, and only what is `known_abroad`. They take no part in a month.
    """
    states: dict[str, State] = {}
    for part in view.parts():
        own = states[stream_of(part.name, nation)] = _copy(view.state_in(part, nation))
        part.forget_secrets(view, own)
        if isinstance(part, Standard):
            shared = states[part.name] = _copy(view.states.get(part.name))
            part.forget_shared_secrets(view, shared)
    states[WORLD] = _known_world(view, nation, b"".join(map(encode, states.values())))
    others = [each for each in view.world.nations if each != nation and view.name.is_known(each)]
    for part, other in product(view.parts(), others):
        if (known := part.known_abroad(view, other)) is not None:
            states[stream_of(part.name, other)] = known
    states[SERIALS] = view.states.get(SERIALS)
    return _frozen(view, states)


def whole_states(view: View[Any]) -> MemoryStates:
    """A copy with every nation and every secret. It stays usable after the ledger is closed."""
    owners = ("", *view.world.nations)
    streams = [stream_of(part.name, owner) for part in view.parts() for owner in owners]
    return _frozen(view, {s: view.states.get(s) for s in (WORLD, SERIALS, *streams)})


def _frozen(view: View[Any], states: dict[str, State]) -> MemoryStates:
    """Encode the states now, so that each later load decodes a fresh copy."""
    game = view.game
    saved = {stream: (decoder(type(state)), encode(state)) for stream, state in states.items()}

    def load(stream: str) -> State:
        if stream not in saved:
            return game.empty_state(stream)
        decode, stored = saved[stream]
        state: State = decode(stored)
        return state

    return MemoryStates(game, load)


def _copy(state: State) -> State:
    copy: State = decoder(type(state))(encode(state))
    return copy


def _known_world(view: View[Any], nation: str, own_states: bytes) -> World:
    """The world with only the names and house rules that the player knows of."""
    world = view.world
    known = World("", world.title, world.month, list(world.addons), nations=[nation])
    known.house_rules = {rule: view.settings(rule) for rule in world.house_rules}
    for key, thing in world.things.items():
        if view.name.can_name(key):
            namings = [n for n in thing.namings if key in view.name.find(n.name)]
        elif encode(key) in own_states:
            namings = []  # the nation's state mentions it, so a rule may ask who holds it
        else:
            continue
        holders = thing.holders
        if (holder := view.holder(key)) != holders[-1]:
            holders = [*holders, holder]
        known.things[key] = Thing(thing.founded, holders, namings)
        for form in {normalise(naming.name) for naming in namings}:
            known.by_name.setdefault(form, []).append(key)
    return known
