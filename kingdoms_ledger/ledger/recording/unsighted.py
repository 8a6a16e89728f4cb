"""Warning the DM of an open march that nobody will sight, because the nation itself is a secret."""

from collections.abc import Callable, Iterator
from typing import Any

from ...core.basics.command_line import spell
from ...core.basics.errors import Suggestion
from ...core.basics.messages import Call, Option
from ...core.contract.fields import references
from ...core.contract.released_hooks import forces_of
from ...core.contract.view import View
from ...core.engine.engine import Played
from ...core.model.events import stream_of
from ...core.parts.treaties.armies import SIGHTINGS


def unsighted(
    played: Played, view: View[Any], view_for: Callable[[str], View[Any]]
) -> Iterator[Suggestion]:
    """`view` is the DM's view after the order, and `view_for` gives a nation's."""
    mover = played.actor
    if played.secret or not mover or not view.rule(SIGHTINGS):
        return
    stream = stream_of(view.ruleset.name, mover)
    events = view.game.events(stream, played.rows.get(stream, b"[]"))
    if not any(list(forces_of(view.ruleset).moved_by(event)) for event in events):
        return
    founding = view.world.things[mover].namings[0].source.entry
    for host in dict.fromkeys(map(view.holder, references(played.order))):
        if host != mover and not view_for(host).name.is_known(mover):
            text = (
                f"{view.name(host)} has never heard of {view.name(mover)}, whose founding is a "
                "secret, so it will not sight this march."
            )
            yield Suggestion(
                text, spell(Call("reveal", [founding], [Option("to", view.name(host))]))
            )
