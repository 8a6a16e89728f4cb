"""Copies of the game to play on, apart from any file: the whole of it, or one player's."""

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
    """The game as the player whose view this is knows it, so that playing on tells them nothing.

    It holds their nation alone. The others are still named, but are empty and take no turn.
    """
    states: dict[str, State] = {}
    for part in view.parts():
        own = states[stream_of(part.name, nation)] = _copy(view.state_in(part, nation))
        part.forget_secrets(view, own)
        if isinstance(part, Standard):
            shared = states[part.name] = _copy(view.states.get(part.name))
            part.forget_shared_secrets(view, shared)
    states[WORLD] = _known_world(view, nation, b"".join(map(encode, states.values())))
    states[SERIALS] = view.states.get(SERIALS)
    return _frozen(view, states)


def whole_states(view: View[Any]) -> MemoryStates:
    """The DM's, with every nation and every secret. Nothing is read from `view` afterwards."""
    owners = ("", *view.world.nations)
    streams = [stream_of(part.name, owner) for part in view.parts() for owner in owners]
    return _frozen(view, {s: view.states.get(s) for s in (WORLD, SERIALS, *streams)})


def _frozen(view: View[Any], states: dict[str, State]) -> MemoryStates:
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
    world = view.world
    known = World("", world.title, world.month, list(world.addons), nations=[nation])
    known.house_rules = {rule: view.settings(rule) for rule in world.house_rules}
    for key, thing in world.things.items():
        if view.name.can_name(key):
            namings = [n for n in thing.namings if key in view.name.find(n.name)]
        elif encode(key) in own_states:
            namings = []  # its rules may ask who holds it
        else:
            continue
        known.things[key] = Thing(thing.founded, thing.holders, namings)
        for form in {normalise(naming.name) for naming in namings}:
            known.by_name.setdefault(form, []).append(key)
    return known
