"""A campaign: one ledger file, opened with the game that it names."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from .. import catalogue
from ..core.parts.builtin import new_game
from ..ledger import files
from ..ledger.journal.storage import Progress
from ..ledger.open_ledger import OpenLedger
from ..reports.verbs import Verb, describe_all
from . import opening, seat
from .on_demand import OnDemand
from .opening import File

if TYPE_CHECKING:
    from . import (
        adopting,
        answering,
        asking,
        correcting,
        forecasting,
        inviting,
        keeping,
        overseeing,
        posting,
        reading,
        recording,
        sheets,
    )
else:
    adopting = OnDemand("adopting")
    answering = OnDemand("answering")
    asking = OnDemand("asking")
    correcting = OnDemand("correcting")
    forecasting = OnDemand("forecasting")
    inviting = OnDemand("inviting")
    keeping = OnDemand("keeping")
    overseeing = OnDemand("overseeing")
    posting = OnDemand("posting")
    reading = OnDemand("reading")
    recording = OnDemand("recording")
    sheets = OnDemand("sheets")


class Campaign:
    """Make one with `create`, `open` or `import_from`, and close it, best with `with`.

    `progress` is called during long work with what is being done, how much, and of how much.

    In a reading, `month` is the end of that month, or now for the current one. `as_of` is the
    ledger just after the command that first recorded that entry. `dm` lifts the player filter.
    """

    def __init__(self, ledger: OpenLedger) -> None:
        self._ledger = ledger

    @classmethod
    def create(
        cls,
        path: File,
        name: str,
        *,
        rules: str = catalogue.DEFAULT_RULES,
        addons: Iterable[str] = (),
        seed: str | None = None,
        why: str = "",
        by: str = "",
        progress: Progress | None = None,
    ) -> Self:
        """Start a campaign in a new file. Whoever guesses a `seed` knows the dice."""
        from . import creating

        creating.create(path, name, rules, addons, seed, why, by)
        return cls.open(path, progress=progress)

    @classmethod
    def open(cls, path: File, *, progress: Progress | None = None) -> Self:
        return cls(opening.open_ledger(path, progress))

    @classmethod
    def import_from(cls, export: File, path: File, *, progress: Progress | None = None) -> Self:
        """Make a new ledger from an export. A damaged one names its line and creates nothing."""
        from . import creating

        creating.import_from(export, path, progress)
        return cls.open(path, progress=progress)

    def close(self) -> None:
        self._ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    record = recording.record
    run = recording.run
    adopt = adopting.adopt
    adoption_template = adopting.adoption_template

    inbox = answering.inbox
    accept = answering.accept
    decline = answering.decline

    undo = correcting.undo
    redo = correcting.redo
    overturn = correcting.overturn
    insert = correcting.insert
    hide = correcting.hide
    reveal = correcting.reveal
    open_dispute = correcting.open_dispute
    dismiss_dispute = correcting.dismiss_dispute

    seat_by_key = seat.seat_by_key
    seat = seat.seat

    overview = sheets.overview
    sheet = sheets.sheet
    history = reading.history
    why = reading.why
    diff = reading.diff
    report = reading.report
    reports = reading.reports
    chronicle = reading.chronicle
    log = overseeing.log
    audit = overseeing.audit
    todo = overseeing.todo
    disputes = overseeing.disputes
    evidence = overseeing.evidence
    rules = asking.rules
    definitions = asking.definitions
    ask = asking.ask
    forecast = forecasting.forecast
    verbs = asking.verbs
    completions = asking.completions

    invite = inviting.invite
    revoke = inviting.revoke
    invitations = inviting.invitations
    channel = posting.channel
    remove_channel = posting.remove_channel
    post = posting.post

    seal = keeping.seal
    verify = keeping.verify
    backup = keeping.backup
    export = keeping.export


def verbs_of(rules: str = catalogue.DEFAULT_RULES, addons: Iterable[str] = ()) -> list[Verb]:
    """A game's verbs and their help, without a ledger."""
    return describe_all(new_game(catalogue.ruleset(rules), catalogue.addon), list(addons))


def save(path: File, text: str) -> None:
    """Write rendered text as UTF-8, whole or not at all, and never over a ledger or an export."""
    files.write_output(Path(path), text)
