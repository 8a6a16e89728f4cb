"""`Campaign`: everything that the DM can do with one ledger file.

Each method imports what it needs when it is called. Starting up is most of what a command costs,
so a plain reading must not load the code that records or corrects.

To add a reading, write its data in `reports/` and a method here that opens the ledger and calls
it. To add a command, write a function in the module of this folder that it belongs to, using
`CommandOptions.commit`, and a method here that calls it.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from .. import catalogue
from ..core.basics.errors import Refused
from ..core.basics.messages import Option
from ..core.parts.builtin import new_game
from ..ledger import files
from ..reports.telling.reader import Reader
from ..reports.verbs import Verb, describe_all
from . import ledger_file
from .seat import FORECAST_MONTHS, FORECAST_RUNS, Seat, errors_for_player, require_nation

if TYPE_CHECKING:
    import os
    from collections.abc import Iterable, Mapping, Sequence
    from contextlib import AbstractContextManager
    from typing import IO

    from ..core.basics.page import Readable
    from ..core.contract.orders import Order, Query
    from ..core.dice.given_faces import Ask
    from ..ledger.journal.storage import Progress
    from ..ledger.open_ledger import OpenLedger
    from ..ledger.pasted_tables.reading import PastedTable
    from ..ledger.recording.line import Given
    from ..reports.dm.adoption import Adopted, AdoptionTemplate, ColumnMatches
    from ..reports.dm.audiences import Audience
    from ..reports.dm.audit import Audit
    from ..reports.dm.collected import Collected, DiscordSetup
    from ..reports.dm.consequences import Consequences
    from ..reports.dm.day import ClockState, MonthPlayed
    from ..reports.dm.inbox import Answered, Inbox
    from ..reports.dm.log import Log
    from ..reports.dm.notices import Notices
    from ..reports.dm.online import (
        ChannelSet,
        DMInvited,
        DMRevoked,
        Invitations,
        Invited,
        Posted,
        Revoked,
    )
    from ..reports.dm.order_forms import OrderDraft
    from ..reports.dm.outcomes import DisputeRecorded, Ran, Rewound
    from ..reports.dm.recorded import Recorded
    from ..reports.dm.safety import Copied, Restored, Seal, Verified
    from ..reports.dm.todo import Todo
    from ..reports.maps.world_map import WorldMap
    from ..reports.players.catch_up import CatchUp
    from ..reports.players.disputes import Disputes, Evidence
    from ..reports.players.forecast import Forecast, MainRisks
    from ..reports.players.forms import FormAnswers, Forms
    from ..reports.players.history import History
    from ..reports.players.post import Post
    from ..reports.players.rules import Definitions, Rulebook
    from ..reports.players.sheets import Overview
    from ..reports.players.why import Diff, Why
    from .commands import Dice, Nations, Orders
    from .ledger_file import File


class Campaign:
    """An open ledger. Get one from `create`, `open` or `import_from`, and use it in a `with`.

    Those three take `progress`, a function that long work calls with the name of its task, how
    much is done, and how much there is in all.

    Readings share these arguments:

    - `month`: read the game at the end of that month. The current month means now.
    - `as_of`: read the ledger as it was just after the command that first recorded that entry.
    - `dm`: include the secrets that the nation's player may not see.

    A command that records is one transaction. Commands share these arguments:

    - `why`: the reason, which is kept with the entry.
    - `by`: who recorded it. The default is KINGDOMS_USER, or else the login name.
    - `secret`: hide the order and its reason from players. `known_to` names nations that see it.
    - `dice`: faces that were rolled at the table. `ask` is called for each other die.
    - `dry_run`: work everything out and return the result, but record nothing.
    """

    def __init__(self, ledger: OpenLedger) -> None:
        self._ledger = ledger

    # Opening and closing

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
        from . import orders
        from .commands import CommandOptions

        orders.start_campaign(path, name, rules, addons, seed, CommandOptions(why=why, by=by))
        return cls.open(path, progress=progress)

    @classmethod
    def open(cls, path: File, *, progress: Progress | None = None) -> Self:
        """Open a ledger, with the game that its first entry names."""
        return cls(ledger_file.open_ledger(path, progress))

    @classmethod
    def import_from(cls, export: File, path: File, *, progress: Progress | None = None) -> Self:
        """Make a new ledger from an export. A damaged export is refused, naming the bad line."""
        from . import copies

        copies.import_from(export, path, progress)
        return cls.open(path, progress=progress)

    @staticmethod
    def restore_from(
        backup: File,
        path: File,
        *,
        by: str = "",
        dry_run: bool = False,
        progress: Progress | None = None,
    ) -> Restored:
        """As `restore`, for a ledger that is not open. It may be damaged or missing."""
        from . import restoring
        from .commands import CommandOptions

        return restoring.restore(backup, path, CommandOptions(by=by, dry_run=dry_run), progress)

    def close(self) -> None:
        self._ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    # Recording orders

    def record(
        self,
        order: Given,
        *,
        why: str = "",
        by: str = "",
        dice: Dice = (),
        secret: bool = False,
        known_to: Nations = (),
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Recorded:
        """Record one order, or an `advance`. Give a typed order, a line, or a line's words."""
        from . import orders
        from .commands import CommandOptions

        options = CommandOptions(
            why=why, by=by, dice=dice, secret=secret, known_to=known_to, dry_run=dry_run, ask=ask
        )
        return orders.record(self._ledger, order, options)

    def run(
        self,
        orders: Orders,
        *,
        why: str = "",
        by: str = "",
        secret: bool = False,
        known_to: Nations = (),
        dry_run: bool = False,
        ask: Ask | None = None,
        partial: bool = False,
    ) -> Ran:
        """Record many orders, all or none, from a Path, a binary file, or the text itself.

        With `partial`, the lines that work are recorded, and `refused` lists the others.
        """
        from .commands import CommandOptions
        from .orders import run

        options = CommandOptions(
            why=why, by=by, secret=secret, known_to=known_to, dry_run=dry_run, ask=ask
        )
        return run(self._ledger, orders, partial, options)

    def adopt(
        self,
        sheet: os.PathLike[str] | IO[bytes] | str,
        month: int,
        *,
        columns: Mapping[str, str] | None = None,
        skip_unknown: bool = False,
        rounding: str | None = None,
        thousands: str | None = None,
        why: str = "",
        by: str = "",
        dry_run: bool = False,
    ) -> Adopted:
        """Move a running game in, as it stands in `month`, from a spreadsheet saved as CSV.

        `sheet` is a Path, a binary file, or the text itself. `columns` says what columns mean, as
        in {"Country": "nation", "column F": "skip"}. `rounding` is "down", "nearest" or "up", and
        `thousands` is "comma" or "point".
        """
        from ..ledger.adoption.rows import SheetReading
        from . import spreadsheets
        from .commands import CommandOptions

        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        reading = SheetReading(columns or {}, skip_unknown, rounding, thousands)
        return spreadsheets.adopt(self._ledger, sheet, month, reading, options)

    def match_columns(self, sheet: os.PathLike[str] | IO[bytes] | str) -> ColumnMatches:
        """A spreadsheet's columns, with what `adopt` would take each one for."""
        from . import spreadsheets

        return spreadsheets.match_columns(self._ledger, sheet)

    def map_image(
        self, file: File | IO[bytes], *, why: str = "", by: str = "", dry_run: bool = False
    ) -> Recorded:
        """Keep a PNG, JPEG or WebP as the map's picture. Every player can see all of it."""
        from . import map_image
        from .commands import CommandOptions

        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        return map_image.record(self._ledger, file, options)

    def adoption_template(self) -> AdoptionTemplate:
        """The columns that `adopt` reads in this game, with a sample row. Render it as "csv"."""
        from . import spreadsheets

        return spreadsheets.template(self._ledger)

    def reading_files(self, folder: File = ".") -> AbstractContextManager[None]:
        """Inside this `with`, a `define table` may read its rows from a file.

        A relative name is looked for in `folder`. Anywhere else no line reads a file, so never
        give a line from a web page or a player inside it. It holds for this thread only.
        """
        from . import table_files

        return table_files.reading_files(folder)

    def read_table(self, text: str, *, die: str = "") -> PastedTable:
        """Read a pasted table into the die and the rows that `define` takes. It records nothing."""
        from ..ledger.pasted_tables.reading import read_table

        with self._ledger.read() as point:
            return read_table(text, point.view(), die)

    # Players' requests. They have numbers of their own, which are not entries' numbers.

    def inbox(self) -> Inbox:
        """The requests that wait, and what accepting them all would do."""
        from . import requests

        return requests.inbox(self._ledger)

    def accept(
        self,
        requests: int | Iterable[int] | None = None,
        order: Given | None = None,
        *,
        why: str = "",
        by: str = "",
        dry_run: bool = False,
        ask: Ask | None = None,
        guesses: bool | Mapping[int, Sequence[str]] = False,
    ) -> Answered:
        """Record the named requests that the rules allow, as one command.

        With none named, it takes all that need no judgement from the DM. With one request and an
        `order`, that order is recorded as the DM's reading of the request.

        With `guesses`, it first confirms the players' guesses for them. To confirm only those that
        `inbox` showed, give each `guess` by its request's number. If one has changed, it refuses.
        """
        from .commands import CommandOptions
        from .requests import accept

        options = CommandOptions(why=why, by=by, dry_run=dry_run, ask=ask)
        return accept(self._ledger, requests, order, options, guesses)

    def decline(
        self, requests: int | Iterable[int], *, why: str, by: str = "", dry_run: bool = False
    ) -> Answered:
        """Turn requests down for good. Each sender reads `why`."""
        from .commands import CommandOptions
        from .requests import decline

        return decline(self._ledger, requests, CommandOptions(why=why, by=by, dry_run=dry_run))

    def reply(
        self, requests: int | Iterable[int], *, text: str = "", by: str = "", dry_run: bool = False
    ) -> Answered:
        """Settle requests that need only words, or nothing. Each sender reads `text`."""
        from .commands import CommandOptions
        from .requests import reply

        return reply(self._ledger, requests, text, CommandOptions(by=by, dry_run=dry_run))

    # The DM's day

    def next_month(
        self,
        *,
        guesses: bool | Mapping[int, Sequence[str]] = False,
        from_month: int | None = None,
        anyway: bool = False,
        post: bool = True,
        why: str = "",
        by: str = "",
        dry_run: bool = False,
    ) -> MonthPlayed:
        """Accept all and advance, as one command. Then make a backup, and post to any channels.

        `guesses` is as for `accept`. An order or a guess that still waits refuses it, unless
        `anyway`. A failed backup or post is listed in the result's `failures`.
        """
        from ..core.parts.calendar import Advance
        from . import months
        from .commands import CommandOptions

        advance = Advance(from_=from_month, anyway=anyway)
        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        return months.next_month(self._ledger, advance, options, guesses=guesses, post=post)

    def clock(self) -> ClockState:
        """Whether the clock is off, waiting, due or paused. This plays nothing."""
        from .clock import state

        with self._ledger.read() as point:
            return state(point)

    def tick(self) -> ClockState:
        """Collect and play the month, if an automatic deadline has passed. Call it often.

        What holds the month back is told once to the DM's channel.
        """
        from . import clock

        return clock.tick(self._ledger)

    # Corrections and disputes

    def undo(
        self,
        entry: int | None = None,
        *,
        to: int | None = None,
        why: str = "",
        by: str = "",
        dry_run: bool = False,
    ) -> Rewound:
        """Take back the last command that still stands.

        With `entry`, it refuses unless that entry is part of the command. With `to`, it takes back
        the command that holds that entry, and every command since.
        """
        from . import corrections
        from .commands import CommandOptions

        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        return corrections.undo(self._ledger, entry, to, options)

    def redo(self, *, why: str = "", by: str = "", dry_run: bool = False) -> Rewound:
        """Restore what the last undo took back."""
        from . import corrections
        from .commands import CommandOptions

        return corrections.redo(self._ledger, CommandOptions(why=why, by=by, dry_run=dry_run))

    def overturn(
        self,
        entry: int,
        order: Given | None = None,
        *,
        why: str,
        dice: Dice = (),
        dispute: int | None = None,
        force: bool = False,
        new_rules: bool = False,
        by: str = "",
        secret: bool = False,
        known_to: Nations = (),
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Consequences:
        """Void an entry, or replace its order or some of its dice, and replay what followed.

        `dispute` is the dispute that this grants. `force` lets later orders lapse if they become
        impossible. `new_rules` accepts what a newer version of the game's rules changes.
        """
        from .commands import CommandOptions
        from .corrections import PastChange

        options = CommandOptions(
            why=why, by=by, dice=dice, secret=secret, known_to=known_to, dry_run=dry_run, ask=ask
        )
        change = PastChange(self._ledger, options, dispute, force=force, new_rules=new_rules)
        return change.overturn(entry, order)

    def insert(
        self,
        order: Given | None = None,
        *,
        why: str,
        file: Orders | None = None,
        month: int | None = None,
        before: int | None = None,
        dice: Dice = (),
        dispute: int | None = None,
        force: bool = False,
        new_rules: bool = False,
        by: str = "",
        secret: bool = False,
        known_to: Nations = (),
        dry_run: bool = False,
        ask: Ask | None = None,
    ) -> Consequences:
        """Place a missed order last in a `month`, or `before` an entry, and replay what followed.

        `file` gives many orders in place of `order`, as `run` takes them. The other arguments are
        as for `overturn`.
        """
        from .commands import CommandOptions
        from .corrections import PastChange

        options = CommandOptions(
            why=why, by=by, dice=dice, secret=secret, known_to=known_to, dry_run=dry_run, ask=ask
        )
        change = PastChange(self._ledger, options, dispute, force=force, new_rules=new_rules)
        return change.insert(order, file, month, before)

    def hide(self, entry: int, *, why: str = "", by: str = "", dry_run: bool = False) -> Recorded:
        """Keep an entry from players, in every revision and at every `as_of`."""
        from . import corrections
        from .commands import CommandOptions

        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        return corrections.hide(self._ledger, entry, options)

    def reveal(
        self, entry: int, *, to: Nations = (), why: str = "", by: str = "", dry_run: bool = False
    ) -> Recorded:
        """Let players see a secret or hidden entry as it is now worded. `to` limits who does."""
        from . import corrections
        from .commands import CommandOptions

        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        return corrections.reveal(self._ledger, entry, to, options)

    def open_dispute(
        self, entry: int, nation: str, claim: str, *, by: str = "", dry_run: bool = False
    ) -> DisputeRecorded:
        """Record that a nation contests an entry."""
        from . import disputes
        from .commands import CommandOptions

        options = CommandOptions(by=by, dry_run=dry_run)
        return disputes.open_for_nation(self._ledger, entry, nation, claim, options)

    def dismiss_dispute(
        self, dispute: int, *, why: str, by: str = "", dry_run: bool = False
    ) -> Recorded:
        """Rule that the entry stands. To grant a dispute, give it to `overturn` or `insert`."""
        from . import disputes
        from .commands import CommandOptions

        options = CommandOptions(why=why, by=by, dry_run=dry_run)
        return disputes.dismiss(self._ledger, dispute, options)

    # Seats

    def seat(self, nation: str) -> Seat:
        """The seat of one nation's player. Give a front end for players this, and nothing else."""
        with self._ledger.read() as point:
            return Seat(self._ledger, Reader.named(point, nation, dm=False).nation)

    def seat_by_key(self, key: str) -> Seat:
        """The seat that has that `key`. This method's errors, too, may be shown to a player."""
        with errors_for_player(), self._ledger.read() as point:
            require_nation(key, point.world.nations)
            return Seat(self._ledger, key)

    # Readings that the DM can hand to a player

    def sheet(
        self, nation: str, *, month: int | None = None, as_of: int | None = None, dm: bool = False
    ) -> Any:
        """A nation's sheet, of the Sheet type that its ruleset exports."""
        from ..reports.players.sheets import dated_sheet

        with self._ledger.read(as_of) as point:
            reader = Reader.named(point, nation, dm, month)
            return dated_sheet(point, reader.view(point.aggregates_in(month)), reader.nation)

    def history(
        self,
        nation: str,
        *,
        from_month: int | None = None,
        to_month: int | None = None,
        everything: bool = False,
        as_of: int | None = None,
        dm: bool = False,
    ) -> History:
        """A nation's story. `everything` adds the entries that no longer stand."""
        from ..reports.players.history import history

        with self._ledger.read(as_of) as point:
            return history(Reader.named(point, nation, dm), from_month, to_month, everything)

    def why(
        self,
        place: str,
        quantity: str,
        *,
        nation: str | None = None,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> Why:
        """How a number came about in one month.

        It is told as the place's holder knows it, unless `nation` names an earlier holder.
        """
        from ..reports.players.why import why

        with self._ledger.read(as_of) as point:
            return why(point, place, quantity, nation, month, dm)

    def diff(
        self,
        nation: str,
        from_month: int,
        to_month: int,
        *,
        as_of: int | None = None,
        dm: bool = False,
    ) -> Diff:
        """What changed between the ends of two months."""
        from ..reports.players.why import diff

        with self._ledger.read(as_of) as point:
            return diff(Reader.named(point, nation, dm), from_month, to_month)

    def report(
        self,
        nation: str | None = None,
        *,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> Post:
        """The day's post for one nation, or the public post if no nation is named."""
        from ..reports.players.post import post

        with self._ledger.read(as_of) as point:
            if nation is None:
                return post(Reader(point, dm=dm), month)
            return post(Reader.named(point, nation, dm, month), month)

    def reports(
        self, *, month: int | None = None, as_of: int | None = None, dm: bool = False
    ) -> list[Post]:
        """The public post and then each nation's but an NPC's, all read at the same instant."""
        from ..reports.players.post import posts

        with self._ledger.read(as_of) as point:
            view = point.view(month)
            readers = ["", *(nation for nation in view.world.nations if not view.is_npc(nation))]
            return posts([Reader(point, nation, dm) for nation in readers], month)

    def catch_up(
        self,
        nation: str,
        since: int,
        *,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> CatchUp:
        """A nation's headlines from month `since` on, and how its stocks moved, in one message."""
        from ..reports.players.catch_up import catch_up

        with self._ledger.read(as_of) as point:
            return catch_up(Reader.named(point, nation, dm, month), since, month)

    def chronicle(
        self,
        nation: str | None = None,
        *,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> str:
        """A nation's history as one HTML page. With `dm` and no nation, it compares them all."""
        from ..reports.chronicle import chronicle

        with self._ledger.read(as_of) as point:
            if nation is not None:
                return chronicle(Reader.named(point, nation, dm, month), point.check_month(month))
            if dm:
                return chronicle(Reader(point, dm=True), point.check_month(month))
        raise Refused(
            "Name the nation whose chronicle you want, or add ",
            Option("dm"),
            " to compare them all.",
            kind="incomplete",
        )

    def map(
        self,
        nation: str | None = None,
        *,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> WorldMap:
        """The map as a nation knows it, or as everyone does. Its `png` and `html` draw it."""
        from ..reports.maps.survey import world_map

        with self._ledger.read(as_of) as point:
            if nation is None:
                return world_map(Reader(point, dm=dm), month)
            return world_map(Reader.named(point, nation, dm, month), month)

    def evidence(self, dispute: int, *, as_of: int | None = None, dm: bool = False) -> Evidence:
        """The entry that a dispute contests, replayed as the contesting nation may see it."""
        from ..reports.players.disputes import evidence

        with self._ledger.read(as_of) as point:
            return evidence(point, dispute, dm)

    def forecast(
        self,
        nation: str | None = None,
        *,
        months: int = FORECAST_MONTHS,
        runs: int = FORECAST_RUNS,
        orders: Iterable[Given] = (),
        dm: bool = False,
    ) -> Forecast | MainRisks:
        """A nation's odds over the coming months, with and without some `orders`.

        It uses only what the nation's player knows, unless `dm` is set. With no nation, it gives
        the DM each nation's main risk.
        """
        from . import forecasts

        return forecasts.for_dm(self._ledger, nation, months, runs, orders, dm)

    # Readings for the DM alone

    def overview(self, *, month: int | None = None, as_of: int | None = None) -> Overview:
        """The campaign's month and rules, with every nation's totals."""
        from ..reports.players.sheets import dated_overview

        with self._ledger.read(as_of) as point:
            return dated_overview(point, month)

    def log(
        self,
        *,
        nation: str | None = None,
        from_month: int | None = None,
        to_month: int | None = None,
        verb: str = "",
        by: str = "",
        search: str = "",
        last: int | None = None,
        everything: bool = False,
        as_of: int | None = None,
    ) -> Log:
        """The journal, by entry number. `everything` adds the entries that no longer stand."""
        from ..core.contract.values import NATION
        from ..reports.dm.log import Filters, log

        with self._ledger.read(as_of) as point:
            whose = NATION.read(nation, point.view()) if nation else ""
            filters = Filters(whose, from_month or 0, to_month, verb, by, search, last, everything)
            return log(point, filters)

    def audit(self, entry: int, *, as_of: int | None = None) -> Audit:
        """Every revision of one entry, and who corrected it and why."""
        from ..reports.dm.audit import audit

        with self._ledger.read(as_of) as point:
            return audit(point, entry)

    def audience(self, entry: int) -> Audience | None:
        """Which players can read an entry. It is None for an undo, a correction or a dispute."""
        from ..reports.dm.audiences import audience

        with self._ledger.read() as point:
            return audience(point, entry)

    def todo(self, *, month: int | None = None, as_of: int | None = None) -> Todo:
        """What the DM should look at before closing the month."""
        from ..reports.dm.todo import todo

        with self._ledger.read(as_of) as point:
            return todo(point, month)

    def disputes(self, *, month: int | None = None, as_of: int | None = None) -> Disputes:
        """Every dispute opened so far."""
        from ..reports.players.disputes import disputes

        with self._ledger.read(as_of) as point:
            return disputes(point, month)

    # The game's rules and verbs

    def rules(
        self,
        topic: str | None = None,
        *,
        place: str | None = None,
        month: int | None = None,
        as_of: int | None = None,
    ) -> Rulebook:
        """The tables and house rules in force. With a `place`, it gives today's prices there."""
        from ..reports.players.rules import rulebook

        with self._ledger.read(as_of) as point:
            return rulebook(point.view(month), topic, place)

    def definitions(self, *, month: int | None = None, as_of: int | None = None) -> Definitions:
        """The orders that would define the DM's own goods, buildings and tables in another game."""
        from ..core.parts.homebrew.pages import as_orders
        from ..reports.players.rules import Definitions

        with self._ledger.read(as_of) as point:
            return Definitions(as_orders(point.view(month)))

    def ask(
        self,
        question: Query | str | Sequence[str],
        *,
        month: int | None = None,
        as_of: int | None = None,
    ) -> Readable:
        """Answer one of the game's own questions, such as `citizen`."""
        from ..reports.players.rules import answer

        with self._ledger.read(as_of) as point:
            return answer(point.view(month), question)

    def verbs(self) -> list[Verb]:
        """The orders and questions of this game and its add-ons, with their help."""
        with self._ledger.read() as point:
            return describe_all(point.journal.game, point.world.addons, point.view())

    def forms(self, *, month: int | None = None, before: int | None = None) -> Forms:
        """A form for every order of this game, with all of its options and today's choices.

        For a correction, the choices are those at the end of `month`, or just `before` an entry.
        """
        from ..reports.dm.order_forms import view_for_order
        from ..reports.players.forms import forms

        with self._ledger.read() as point:
            return forms(view_for_order(point, month, before), None)

    def fill(
        self,
        verb: str,
        answers: FormAnswers,
        *,
        month: int | None = None,
        before: int | None = None,
    ) -> Order:
        """The typed order that a form's answers give, for `record`, `overturn` or `insert`."""
        from ..reports.dm.order_forms import view_for_order
        from ..reports.players.forms import fill

        with self._ledger.read() as point:
            return fill(view_for_order(point, month, before), None, verb, answers)

    def fill_query(self, verb: str, answers: FormAnswers) -> Query:
        """The question that the answers to one of the forms' `queries` give, for `ask`."""
        from ..reports.dm.order_forms import filled_question

        with self._ledger.read() as point:
            return filled_question(point.view(), verb, answers)

    def guess(self, nation: str, words: str) -> str | None:
        """The line that a nation's order in plain words probably means, to give to `accept`.

        It is None if the words hold no order, and it refuses if only some were understood.
        """
        from .guesses import line_for_words

        with self._ledger.read() as point:
            return line_for_words(Reader.named(point, nation, False), words)

    def drafts(self, lines: Iterable[str]) -> list[OrderDraft | None]:
        """Each line's sentence, and its form's answers. It is None if no one form can hold it."""
        from ..reports.dm.order_forms import draft_of_line

        with self._ledger.read() as point:
            view = point.view()
            return [draft_of_line(line, view) for line in lines]

    def completions(self, words: Sequence[str] = ()) -> list[str]:
        """What may be typed next after a verb and its words. With no words, it lists the places."""
        from ..core.contract.values import PLACE
        from ..reports.verbs import completions

        with self._ledger.read() as point:
            view = point.view()
            command = view.game.verbs(view.world.addons).get(words[0]) if words else None
            return completions(view, command, words[1:]) if command else list(PLACE.choices(view))

    # Reaching players on the web and in Discord

    def invite(self, nation: str, *, url: str | None = None, dry_run: bool = False) -> Invited:
        """Make a private link and code, which cannot be shown again. `url` is the site's."""
        from ..access import invitations

        return invitations.invite(self._ledger, nation, url, dry_run)

    def revoke(self, nation: str, *, dry_run: bool = False) -> Revoked:
        """End all of a nation's invitations. Those who joined with them in Discord lose access."""
        from ..access import invitations

        return invitations.revoke(self._ledger, nation, dry_run)

    def invitations(self) -> Invitations:
        """Which nations have an invitation. The codes themselves are not kept."""
        from ..access import invitations

        return invitations.listed(self._ledger)

    def invite_dm(self, *, url: str | None = None, dry_run: bool = False) -> DMInvited:
        """Make a link to the desk on the players' address, `url`. It cannot be shown again."""
        from ..access import dm_links

        return dm_links.invite(self._ledger, url, dry_run)

    def revoke_dm(self, *, dry_run: bool = False) -> DMRevoked:
        """End all of the DM's links, so that the players' address has no DM page."""
        from ..access import dm_links

        return dm_links.revoke(self._ledger, dry_run)

    def dm_link_host(self, code: str) -> str | None:
        """The host that a DM's link was made for, or None if no DM's link has that code."""
        from ..access import dm_links

        return dm_links.host_of(self._ledger, code)

    def channel(self, nation: str | None, url: str, *, dry_run: bool = False) -> ChannelSet:
        """Set the Discord webhook for a nation's reports, or with None for the public report."""
        from ..access import channels

        return channels.set_channel(self._ledger, nation, url, dry_run)

    def remove_channel(self, nation: str | None = None, *, dry_run: bool = False) -> ChannelSet:
        """Forget a nation's webhook, or the public one."""
        from ..access import channels

        return channels.remove_channel(self._ledger, nation, dry_run)

    def post(self, *, again: bool = False, dry_run: bool = False) -> Posted:
        """Send each channel the parts of its report that it does not have yet.

        A channel that fails is listed among the result's `failures`, and the rest are still sent.
        """
        from ..access import channels

        return channels.post(self._ledger, again, dry_run)

    def collect(
        self,
        token: str | None = None,
        *,
        allow: str | Iterable[str] = (),
        ignore: str | Iterable[str] = (),
        nation: str | None = None,
        save_token: bool = False,
        dry_run: bool = False,
    ) -> Collected:
        """Turn what players wrote in their nations' Discord channels into requests.

        The bot's `token` defaults to KINGDOMS_DISCORD_TOKEN, and then to the saved one. `allow`
        and `ignore` first decide on authors, by username or id, in `nation`'s channel if given.
        A channel that cannot be read is listed in the result's `failures`, and the rest are read.
        """
        from .collecting import collect
        from .commands import names_of
        from .discord_setup import AuthorDecisions

        decisions = AuthorDecisions(names_of(allow), names_of(ignore), nation)
        return collect(self._ledger, token, decisions, save_token, dry_run)

    def discord_setup(self) -> DiscordSetup:
        """What is set up for collecting and notices, and whose messages wait to be allowed."""
        from .discord_setup import setup

        return setup(self._ledger)

    def forget_token(self, *, dry_run: bool = False) -> DiscordSetup:
        """Remove the bot's token from the private file."""
        from .discord_setup import forget_token

        return forget_token(self._ledger, dry_run)

    def dm_channel(self, url: str | None, *, dry_run: bool = False) -> ChannelSet:
        """Set the webhook for notices to the DM, or with None forget it."""
        from ..access import channels

        return channels.set_dm_channel(self._ledger, url, dry_run)

    def notices(self, on: bool, *, dry_run: bool = False) -> Notices:
        """Turn notices on or off, and send those that are then due."""
        from .notices import turn

        return turn(self._ledger, on, dry_run)

    def send_notices(self, *, dry_run: bool = False) -> Notices:
        """Send each notice that is due, once. Call it after requests change, and now and then."""
        from .notices import send

        return send(self._ledger, dry_run)

    # Keeping it safe

    def seal(self, *, as_of: int | None = None) -> Seal:
        """A short token that stands for the whole history so far. `verify` can check it later."""
        from ..reports.dm.safety import Seal

        with self._ledger.read(as_of) as point:
            return Seal(point.seal())

    def unchanged_since(self, seal: str) -> AbstractContextManager[None]:
        """Inside this `with`, this thread's next command is refused unless `seal` is still current.

        Take the seal before a dry run, and the real command then does what the dry run showed.
        """
        return self._ledger.unchanged_since(seal)

    def verify(self, seal: str | None = None, *, rebuild: bool = False) -> Verified:
        """Check the hash chain, the dice and the snapshots. Damage raises LedgerError.

        With `rebuild`, the snapshots are made afresh instead of checked.
        """
        from . import copies

        return copies.verified(self._ledger.journal, seal, rebuild)

    def backup(self, path: File) -> Copied:
        """Copy the ledger to a new file and verify the copy. Others may write meanwhile."""
        from . import copies

        return copies.backup(self._ledger.journal, path)

    def restore(self, backup: File, *, by: str = "", dry_run: bool = False) -> Restored:
        """Go back to a backup, and keep the present file aside. Every open Campaign follows."""
        return self.restore_from(backup, self._ledger.file, by=by, dry_run=dry_run)

    def export(self, path: File) -> Copied:
        """Write the whole ledger to a new file, as JSON Lines."""
        from . import copies

        return copies.export(self._ledger.journal, path)


def verbs_of(rules: str = catalogue.DEFAULT_RULES, addons: Iterable[str] = ()) -> list[Verb]:
    """A game's verbs and their help, without a ledger."""
    return describe_all(new_game(catalogue.ruleset(rules), catalogue.addon), list(addons))


def save(path: File, text: str | bytes) -> None:
    """Write text as UTF-8, or a picture, whole or not at all, and never over a ledger or export."""
    files.write_output(Path(path), text)
