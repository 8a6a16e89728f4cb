"""Corrections and disputes in words, for the DM."""

from ...core.basics.command_line import quote
from ...core.basics.text import entries_text, listing, plural
from ...core.model.names import Names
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
    tail = f" --why {quote(record.why)}" if record.why else ""
    if record.known_to:
        tail += _each("--known-to", record.known_to, name)
    elif record.secret:
        tail += " --secret"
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
    if event.to:
        typed = f"reveal {event.entry}{_each('--to', event.to, name)}{tail}"
        return typed, f"Entry {event.entry} is now known to {listing(map(name, event.to))}."
    seen = "no longer" if event.hidden else "now"
    return f"{record.verb} {event.entry}{tail}", f"Players {seen} see entry {event.entry}."


def _each(flag: str, nations: tuple[str, ...], name: Names) -> str:
    return "".join(f" {flag} {quote(name(nation))}" for nation in nations)


def _correction(event: Corrected, tail: str) -> tuple[str, str]:
    if event.dispute:
        tail += f" --dispute {event.dispute}"
    if event.lapsed:
        tail += " --force"
    if event.new_rules:
        tail += " --new-rules"
    replayed = event.rerun[event.count :]
    place = f"--before {replayed[0]}" if replayed else f"--month {event.month}"
    orders = f"-- {event.typed}" if event.count == 1 else "--file FILE"
    typed, did = {
        "void": (f"overturn {event.entry}{tail}", "Voids"),
        "dice": (f"overturn {event.entry} {event.typed}{tail}", "Replaces dice of"),
        "replace": (f"overturn {event.entry}{tail} -- {event.typed}", "Replaces"),
        "insert": (f"insert {place}{tail} {orders}", "Inserts"),
    }[event.how]
    later = plural(len(replayed), "later entry", "later entries")
    entries = entries_text(event.entry, event.entries[-1])
    return typed, f"{did} {entries} in month {event.month}, and replays {later}."
