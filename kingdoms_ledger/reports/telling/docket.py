"""Corrections and disputes in words, for the DM."""

from ...core.names import Names
from ...core.syntax import quote
from ...core.text import plural
from ...ledger.corrections.undo import entries_text
from ...ledger.journal.docket import (
    Corrected,
    DisputeDismissed,
    DisputeOpened,
    DocketEvent,
    Redone,
    Undone,
)
from ...ledger.journal.records import Record


def describe_docket_event(event: DocketEvent, record: Record, name: Names) -> tuple[str, str]:
    """The command as it could be typed again, and what it did."""
    tail = f" --why {quote(record.why)}" * bool(record.why) + " --secret" * record.secret
    match event:
        case Undone():
            return f"undo{tail}", f"Takes back {entries_text(event.first, event.last)}."
        case Redone():
            return f"redo{tail}", f"Restores {entries_text(event.first, event.last)}."
        case Corrected():
            return _correction(event, tail)
        case DisputeOpened():
            by = name(event.nation)
            typed = f"dispute open {event.entry} --by {quote(by)} --claim {quote(event.claim)}"
            return typed, f"Dispute {event.dispute}: {by} contests entry {event.entry}."
        case DisputeDismissed():
            return (
                f"dispute dismiss {event.dispute}{tail}",
                f"Dispute {event.dispute} is dismissed.",
            )
    seen = "no longer" if event.hidden else "now"
    return f"{record.verb} {event.entry}{tail}", f"Players {seen} see entry {event.entry}."


def _correction(event: Corrected, tail: str) -> tuple[str, str]:
    tail += f" --dispute {event.dispute}" * bool(event.dispute)
    tail += " --force" * bool(event.lapsed) + " --new-rules" * event.new_rules
    place = f"--before {event.rerun[1]}" if len(event.rerun) > 1 else f"--month {event.month}"
    typed, did = {
        "void": (f"overturn {event.entry}{tail}", "Voids"),
        "dice": (f"overturn {event.entry} {event.typed}{tail}", "Replaces dice of"),
        "replace": (f"overturn {event.entry}{tail} -- {event.typed}", "Replaces"),
        "insert": (f"insert {place}{tail} -- {event.typed}", "Inserts"),
    }[event.how]
    later = plural(len(event.rerun) - 1, "later entry", "later entries")
    return typed, f"{did} entry {event.entry} in month {event.month}, and replays {later}."
