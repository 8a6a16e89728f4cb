"""Recording the DM's picture of the world."""

import os
from pathlib import Path
from typing import IO

from ..core.basics.extras import require_extra
from ..core.basics.messages import Call
from ..core.dice.given_faces import GivenFaces
from ..core.parts.map import Atlas, SetPicture
from ..ledger.files import explained
from ..ledger.journal.pictures import digest_of, with_picture
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.transaction import Transaction
from ..reports.dm import outcomes
from ..reports.dm.recorded import Recorded
from .commands import CommandOptions
from .ledger_file import File

_PUBLIC = "Whatever is drawn on this picture is public: every player can see all of it."


def record(ledger: OpenLedger, file: File | IO[bytes], options: CommandOptions) -> Recorded:
    require_extra("map", "A picture for the map", "PIL")
    from ..reports.maps.intake import cleaned

    if isinstance(file, str | os.PathLike):
        with explained(Path(file), "read"), Path(file).open("rb") as opened:
            picture, width, height = cleaned(opened)
    else:
        picture, width, height = cleaned(file)
    order = SetPicture(digest_of(picture), width, height)

    def act(transaction: Transaction) -> Recorded:
        earlier = transaction.view.shared(Atlas).pictures[-1:]
        transaction.enter(order, options.stamp(), GivenFaces())
        transaction.warn(transaction.command, _PUBLIC)
        for last in earlier:
            text = "Players can still look up the picture that this one replaces."
            transaction.warn(transaction.command, text, Call("hide", [last.source.entry]))
        told, entries = outcomes.recorded(transaction), transaction.entries
        entries[-1] = with_picture(transaction.journal.store, entries[-1], order.digest, picture)
        return told

    return options.commit(ledger, act)
