"""Dice that players roll in advance.

A player may post "I rolled 17 for water" days before the month turns. The DM records that with the
`rolled` order, and the face waits in the nation's state. At the next advance, the die that it was
meant for takes it. A face that no die needs is then dropped, with a note to say so.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, cast

from msgspec import Struct
from msgspec.structs import replace

from ..basics import limits
from ..basics.errors import Refused
from ..basics.messages import Placeholder
from ..basics.text import checked_text, excerpt, listing, normalise, over_limit
from ..contract.fields import Arg
from ..contract.orders import Order
from ..contract.sentence import Sentence
from ..contract.standard import Standard
from ..contract.turn import Turn
from ..contract.values import Ref, Text
from ..contract.view import View
from ..dice.keyed import Die, Faces
from ..model.events import STORED, Event, FollowOn, State
from ..model.names import NATION, SETTLEMENT, Names, Source


class PostedFace(Struct, **STORED):
    place: str
    purpose: str
    face: int
    source: Source

    def label(self, name: Names) -> str:
        return f"{name(self.place)}.{self.purpose}"


class Waiting(State):
    faces: list[PostedFace] = []


class FacesPosted(Event, tag="faces-posted"):
    faces: tuple[PostedFace, ...]

    def apply(self, waiting: Waiting) -> None:
        waiting.faces += self.faces

    def tell(self, name: Names) -> str:
        shown = listing(f"{each.face} for {each.purpose}" for each in self.faces)
        return f"Rolled for {name(self.faces[0].place)}, to be used as the month turns: {shown}."


class FaceUsed(Event, tag="face-used"):
    posted: PostedFace
    die: Die

    def apply(self, waiting: Waiting) -> None:
        waiting.faces.remove(self.posted)


class FaceDropped(FollowOn, tag="face-dropped"):
    posted: PostedFace
    sides: int = 0
    """The die's sides, if the face was too high for it. It is 0 if no die needed the face."""

    def apply(self, waiting: Waiting) -> None:
        waiting.faces.remove(self.posted)

    def tell(self, name: Names) -> str:
        posted = self.posted
        cause = f"is not on a d{self.sides}" if self.sides else "was not needed"
        return (
            f"The {posted.face} rolled for {name(posted.place)}'s {posted.purpose} {cause}, "
            "so it is dropped."
        )


def _checked_faces(text: str) -> str:
    found = re.fullmatch(r"([^=\s]+)=(\d{1,9}(?: *, *\d{1,9})*),?", checked_text(text).strip())
    if not found:
        raise Refused(
            f"Cannot read the dice {excerpt(text)}. Write ",
            Placeholder("PURPOSE=FACES", "faces"),
            " with no spaces, such as water=17 or food.farm=3,5.",
        )
    faces = [int(face) for face in found[2].split(",")]
    if 0 in faces:
        raise Refused(f"{excerpt(text)} holds a 0, and a die's faces start at 1.")
    return f"{normalise(found[1])}={','.join(map(str, faces))}"


class PostFaces(Order):
    """Keep faces that were rolled today for the next advance.

    A purpose is what follows the place in --dice. A face that is not needed is noted and dropped.
    """

    verb = "rolled"
    example = "rolled Karrak water=17 food=3"
    sentence = Sentence("keep the dice that were rolled for {place}: {faces}")
    by_player = False

    place: Annotated[str, Arg(Ref("place", SETTLEMENT, NATION))]
    faces: Annotated[tuple[str, ...], Arg(Text("PURPOSE=FACES", _checked_faces), many=True)]

    def carry_out(self, turn: Turn[Any]) -> None:
        waiting = turn.state(Waiting, self.place)
        posted = tuple(
            PostedFace(self.place, purpose, int(face), turn.source)
            for purpose, faces in (text.split("=") for text in self.faces)
            for face in faces.split(",")
        )
        if len(waiting.faces) + len(posted) > limits.DICE:
            raise over_limit(limits.DICE, f"At most {limits.DICE:,} faces wait for one nation.")
        turn.emit(waiting, FacesPosted(posted))


class _Dealer:
    """Hands the waiting faces to the dice of one close or opening, the earliest face first.

    The turn calls it with each die. `settle` then records which faces were used or dropped. The
    opening `is_last`: any face that is still waiting after it is dropped.
    """

    def __init__(self, turn: Turn[Any], left: dict[str, list[PostedFace]], is_last: bool) -> None:
        self._turn, self._left, self._is_last = turn, left, is_last
        self._events: list[tuple[str, Event]] = []

    def __call__(self, die: Die) -> Faces | None:
        turn = self._turn
        nation = turn.holder(die.subject) if die.subject in turn.world.things else ""
        left = self._left.get(nation, [])
        posted = next((each for each in left if turn.means_die(each.label(turn.name), die)), None)
        if posted is None:
            return None
        left.remove(posted)
        fits, slot = posted.face <= die.sides, len(self._events)
        self._events.append((nation, FaceDropped(posted.source, posted, 0 if fits else die.sides)))

        def use(keyed: Die) -> int:
            """Take the face. This is not called if the DM gave the die another face."""
            entered = replace(keyed, face=posted.face, by_hand=True)
            self._events[slot] = nation, FaceUsed(posted, entered)
            return posted.face

        return use if fits else None

    def settle(self) -> None:
        for nation, event in self._events:
            self._turn.emit(nation, event)
        if self._is_last:
            for nation, left in self._left.items():
                for posted in left:
                    self._turn.emit(nation, FaceDropped(posted.source, posted))


class PostedDice(Standard[Waiting]):
    """The part that keeps posted faces. It runs first, since the other parts may roll dice."""

    name = "core.posted"
    state = Waiting
    events = (FacesPosted, FaceUsed, FaceDropped)
    verbs = {"Running the game": (PostFaces,)}

    def before_closing(self, turn: Turn[Any]) -> None:
        self._deal(turn, is_last=False)

    def before_opening(self, turn: Turn[Any]) -> None:
        self._deal(turn, is_last=True)

    def _deal(self, turn: Turn[Any], is_last: bool) -> None:
        states = (cast(Waiting, turn.state_in(self, nation)) for nation in turn.world.nations)
        if left := {waiting.id: list(waiting.faces) for waiting in states if waiting.faces}:
            turn.posted = _Dealer(turn, left, is_last)

    def after_order(self, turn: Turn[Any]) -> None:
        if isinstance(turn.posted, _Dealer):
            turn.posted.settle()

    def forget_secrets(self, view: View[Any], waiting: Waiting) -> None:
        waiting.faces = [each for each in waiting.faces if view.may_know(each.source)]


def without_posted_faces(dice: Sequence[Die], events: Iterable[Event]) -> Sequence[Die]:
    """An entry's dice as a correction should carry them: posted faces lose their `by_hand` mark.

    The re-run then takes such a face from the `rolled` entry again, if that entry still stands.
    """
    posted = {event.die for event in events if isinstance(event, FaceUsed)}
    if not posted:
        return dice
    return [replace(die, by_hand=False) if die in posted else die for die in dice]
