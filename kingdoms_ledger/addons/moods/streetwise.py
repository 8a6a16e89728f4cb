"""Asking around: the one way in which players learn a mood."""

from typing import Annotated, Any

from ...core import (
    NAME,
    Arg,
    Cue,
    ForDM,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Whole,
    normalise,
)
from .scales import BASE_DC, MIDDLE, SCALE, STREETWISE_DIE, STREETWISE_LIMIT, SUBJECT
from .state import AskedAround, CheckJudged, People, settlement_in, true_value


class Streetwise(Order):
    """A character asks around to learn a nation's or a settlement's scale, once a day.

    The die and the bonus must meet 10 + half the scale's distance from 50. Players see the roll
    and the answer, never the DC. With --secret, the answer stays off the nation's sheet.
    """

    verb = "streetwise"
    example = "streetwise Avalon safety --who Mira --bonus 2"
    sentence = Sentence(
        "send {who} to ask around about {scale} in {nation}[, on day {day}][, "
        "with a bonus of {bonus}]"
    )
    permission = Permission("nation", dm_only=["bonus", "day"])
    phrasing = Phrasing(
        "streetwise, ask around, ask about, gauge, sound out, gather information",
        "check, roll, find out, learn",
        "streetwise",
        {"who": Cue(before="by, with, have, send, for"), "nation": Cue(before="in, of, at")},
        extras="check, roll, street, how",
    )

    nation: Annotated[str, Arg(SUBJECT, label="Place")]
    scale: Annotated[str, Arg(SCALE)]
    who: Annotated[str, Opt(NAME, "The character who asks.", label="Character")]
    bonus: Annotated[int, Opt(Whole(-1000, 1000), "The character's streetwise bonus.")] = 0
    day: Annotated[int, Opt(Whole(1, 366), "The day of this month; 1 by default.")] = 1

    def carry_out(self, turn: Turn[Any]) -> None:
        self._require_first_attempt(turn)
        people, place = turn.state(People, self.nation), settlement_in(turn, self.nation)
        value = true_value(turn, people, self.scale, place)
        dc = BASE_DC + abs(value - MIDDLE) / 2
        sides, attempt = turn.rule(STREETWISE_DIE), f"{self.day}/{normalise(self.who)}"
        face = turn.roll(self.nation, "streetwise", sides, of=attempt)
        revealed = value if face + self.bonus >= dc else None
        asked = AskedAround(
            self.who,
            self.scale,
            turn.month,
            self.day,
            face,
            turn.source,
            self.bonus,
            revealed,
            place,
        )
        turn.emit(people, asked)
        turn.emit(people, CheckJudged(self.scale, value, dc))

    def _require_first_attempt(self, turn: Turn[Any]) -> None:
        limit = turn.rule(STREETWISE_LIMIT)
        by_nation = limit == "nation"
        # A character gets one attempt a day in all nations together, so look in each of them.
        for nation in [self.nation] if by_nation else turn.world.nations:
            for earlier in turn.state(People, nation).attempts:
                same_day = (earlier.month, earlier.day) == (turn.month, self.day)
                if same_day and (by_nation or normalise(earlier.who) == normalise(self.who)):
                    raise Refused(
                        f"{earlier.who} already asked around in {turn.name(nation)} on day "
                        f"{self.day} of month {turn.month}, and each {limit} gets one attempt a "
                        "day. ",
                        ForDM(
                            ("Try another day, as with ", Option("day", self.day + 1), "."),
                            "Ask the DM for another day, or wait for next month.",
                        ),
                    )
