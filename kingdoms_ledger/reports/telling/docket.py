"""Describing undos, corrections, hides, reveals and disputes for the DM."""

from ...core.basics.messages import Call, Message, Option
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


def describe_docket_event(event: DocketEvent, record: Record, name: Names) -> tuple[Message, str]:
    """Return the command that would record this event again, and a sentence on what it did."""
    common = [Option("why", record.why)] if record.why else []
    common += (Option("known-to", name(nation)) for nation in record.known_to)
    if record.secret and not record.known_to:
        common.append(Option("secret"))
    match event:
        case Undone():
            return Call("undo", (), common), f"Takes back {entries_text(event.first, event.last)}."
        case Redone():
            return Call("redo", (), common), f"Restores {entries_text(event.first, event.last)}."
        case Corrected():
            return _correction_command(event, common), _correction_summary(event)
        case DisputeOpened():
            by = name(event.nation)
            call = Call(
                "dispute", ["open", event.entry], [Option("by", by), Option("claim", event.claim)]
            )
            return call, f"Dispute {event.dispute}: {by} contests entry {event.entry}."
        case DisputeDismissed():
            call = Call("dispute", ["dismiss", event.dispute], common)
            return call, f"Dispute {event.dispute} is dismissed."
    told = [Option("to", name(nation)) for nation in event.to]
    call = Call("reveal" if told else record.verb, [event.entry], [*told, *common])
    if told:
        return call, f"Entry {event.entry} is now known to {listing(map(name, event.to))}."
    return call, f"Players {'no longer' if event.hidden else 'now'} see entry {event.entry}."


def _correction_command(event: Corrected, common: list[Option]) -> Message:
    options = list(common)
    if event.dispute:
        options.append(Option("dispute", event.dispute))
    if event.lapsed:
        options.append(Option("force"))
    if event.new_rules:
        options.append(Option("new-rules"))
    if event.how == "dice":
        # The new dice were stored as text, with their options already spelt.
        return Call("overturn", [event.entry]), " ", event.typed, *((" ", o) for o in options)
    if event.how != "insert":
        return Call("overturn", [event.entry], options, takes_order=event.typed)
    replayed = event.rerun[event.count :]
    place = Option("before", replayed[0]) if replayed else Option("month", event.month)
    if event.count > 1:
        return Call("insert", (), [place, *options, Option("file", "FILE")])
    return Call("insert", (), [place, *options], takes_order=event.typed)


def _correction_summary(event: Corrected) -> str:
    did = {"void": "Voids", "dice": "Replaces dice of", "replace": "Replaces", "insert": "Inserts"}
    later = plural(len(event.rerun) - event.count, "later entry", "later entries")
    entries = entries_text(event.entry, event.entries[-1])
    return f"{did[event.how]} {entries} in month {event.month}, and replays {later}."
