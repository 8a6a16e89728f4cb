"""A nation's facts before and after each entry of a replay, to say what the entry changed.

The plain method asks the game for all the facts after every entry, which costs the number of
entries times the size of the nation. So for a large nation, the tracker asks the game for an
excerpt of the state that covers the entry's events, and compares the facts of that excerpt alone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.contract.ruleset import Facts
from ...core.model.events import Event, State
from ...ledger.journal.records import StoredEntry
from .reader import Reader
from .replay import Replay

MANY_FACTS = 100
"""With fewer facts than this, stating them all once is as quick as stating an excerpt twice."""


class FactsAround(NamedTuple):
    """The facts around one entry. All three may leave out facts that it did not change."""

    before: Facts
    with_secrets: Facts
    """`before`, moved by those of the entry's events whose cause is secret from the reader."""
    after: Facts


class FactTracker:
    """Applies the events of one reader's nation, and gives its facts before and after each entry.

    Call `pause` before applying an event that belongs to the whole campaign.
    """

    def __init__(self, reader: Reader, replay: Replay) -> None:
        self._reader, self._replay = reader, replay
        self._view = reader.view(replay.states)
        # An inherited `excerpt_for` is ignored, since it may not cover a subclass's own facts.
        self._has_excerpts = "excerpt_for" in vars(type(self._view.ruleset))
        self._facts = self._all_facts()
        self._is_stale = False
        """Whether entries were told from excerpts since `_facts` was last worked out."""
        self._may_excerpt = False

    def apply(self, written: StoredEntry) -> FactsAround:
        nation = self._reader.nation
        events = list(self._replay.events(written, nation)) if nation else []
        if (excerpt := self._excerpt(events)) is not None:
            return self._apply_with_excerpt(events, excerpt)
        return self._apply_in_full(events)

    def pause(self) -> Facts:
        """Return all the facts as the last entry left them.

        A change to the campaign, such as a house rule, can move any fact. Such a move is reported
        with the reader's next entry, so that entry is compared in full.
        """
        self._may_excerpt = False
        return self._latest()

    def _all_facts(self) -> Facts:
        return self._view.facts(self._reader.nation)

    def _latest(self) -> Facts:
        if self._is_stale:
            self._facts, self._is_stale = self._all_facts(), False
        return self._facts

    def _apply_in_full(self, events: Sequence[tuple[Event, State]]) -> FactsAround:
        before = with_secrets = self._latest()
        for event, state in events:
            if self._reader.is_undisclosed(event):
                without_it = self._all_facts()
                event.apply(state)
                with_secrets = _moved(with_secrets, without_it, self._all_facts())
            else:
                event.apply(state)
        self._facts = self._all_facts()
        self._may_excerpt = self._has_excerpts and sum(map(len, self._facts.values())) >= MANY_FACTS
        return FactsAround(before, with_secrets, self._facts)

    def _excerpt(self, events: Sequence[tuple[Event, State]]) -> State | None:
        ruleset = self._view.ruleset
        if not (self._may_excerpt and self._facts and ruleset.excerpt_for):
            return None
        own = self._view.state_in(ruleset, self._reader.nation)
        if any(state is not own or self._reader.is_undisclosed(event) for event, state in events):
            return None
        excerpt: State | None = ruleset.excerpt_for(own, [event for event, _ in events])
        return excerpt

    def _apply_with_excerpt(
        self, events: Sequence[tuple[Event, State]], excerpt: State
    ) -> FactsAround:
        before = self._facts_with(excerpt)
        for event, state in events:
            event.apply(state)
            event.apply(excerpt)
        self._is_stale = True
        # Changes are told in the order of the nation's places, which an excerpt need not keep.
        before = {place: before[place] for place in self._facts if place in before} | before
        return FactsAround(before, before, self._facts_with(excerpt))

    def _facts_with(self, excerpt: State) -> Facts:
        """The game's facts of the excerpt, with all the facts of the add-ons and standard parts."""
        view = self._view
        merged: Facts = {}
        for part in view.parts():
            state = excerpt if part is view.ruleset else view.state_in(part, self._reader.nation)
            for place, facts in part.facts(view, state).items():
                merged[place] = merged.get(place, {}) | facts
        return merged


def _moved(facts: Facts, before: Facts, after: Facts) -> Facts:
    """`facts`, with each number moved as it did between `before` and `after`."""
    moved = dict(facts)
    for place in before | after:
        was, now = before.get(place, {}), after.get(place, {})
        if was != now:
            here = moved[place] = dict(facts.get(place, {}))
            for fact in was | now:
                old, new, own = was.get(fact, 0), now.get(fact, 0), here.get(fact, 0)
                if isinstance(old, int) and isinstance(new, int) and isinstance(own, int):
                    here[fact] = own + new - old
    return moved
