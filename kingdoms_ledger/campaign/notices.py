"""Whether notices are on, and what waits for the DM. `notice_sending` sends them.

Many commands end by calling `send`, so it loads nothing more while notices are off.
"""

from ..access.private_file import PrivateFile
from ..ledger.open_ledger import OpenLedger
from ..reports.dm.notices import Notices


def send(ledger: OpenLedger, dry_run: bool = False) -> Notices:
    with ledger.read() as point:
        file = PrivateFile(ledger.file, point)
        private = file.read()
        if not (private.notices or private.notifies_dm):
            return Notices(on=False, dry_run=dry_run)
        from .notice_sending import send_due

        return send_due(file, private, point, dry_run)


def turn(ledger: OpenLedger, on: bool, dry_run: bool) -> Notices:
    from .notice_sending import pass_over_replies, send_due

    with ledger.read() as point:
        file = PrivateFile(ledger.file, point)
        with file.changing(dry_run) as private:
            if on and not private.notices:
                pass_over_replies(private, point)
            private.notices, private.for_dm = on, private.for_dm if on else {}
        return send_due(file, private, point, dry_run)


def tell_dm(ledger: OpenLedger, key: str, text: str) -> None:
    """Make a notice due to the DM, if they get any. Only one with that `key` is ever sent."""
    with ledger.read() as point:
        file = PrivateFile(ledger.file, point)
    private = file.read()
    if private.notifies_dm and key not in private.for_dm and private.lacks_notice(key, 0):
        with file.changing() as private:
            private.for_dm[key] = text
