"""A seat: all that one nation's player may read or send, and nothing else."""

from typing import TYPE_CHECKING

from ..core.basics.errors import Refused
from ..ledger.open_ledger import OpenLedger
from ..reports.telling.reader import Reader
from .holder import HasLedger
from .on_demand import OnDemand
from .seat_holder import for_player

if TYPE_CHECKING:
    from . import forecasting, seat_forms, seat_reading, seat_sending
else:
    forecasting = OnDemand("forecasting")
    seat_forms = OnDemand("seat_forms")
    seat_reading = OnDemand("seat_reading")
    seat_sending = OnDemand("seat_sending")


class Seat:
    """Get one from `Campaign.seat`. It works while that campaign is open, and follows renames.

    Whatever it returns or raises, for any argument, may be shown to that player.
    """

    def __init__(self, ledger: OpenLedger, nation: str) -> None:
        self._ledger = ledger
        self._nation = nation

    @property
    def key(self) -> str:
        """Stands for the nation in `Campaign.seat_by_key`, whatever it is later called.

        It is no password.
        """
        return self._nation

    about = seat_reading.about
    sheet = seat_reading.sheet
    figures = seat_reading.figures
    entry = seat_reading.entry
    history = seat_reading.history
    why = seat_reading.why
    diff = seat_reading.diff
    report = seat_reading.report
    chronicle = seat_reading.chronicle
    rules = seat_reading.rules
    forecast = forecasting.seat_forecast
    completions = seat_reading.completions
    quantities = seat_reading.quantities
    forms = seat_forms.forms
    compose = seat_forms.compose
    disputes = seat_reading.disputes
    evidence = seat_reading.evidence
    open_dispute = seat_reading.open_dispute
    submit = seat_sending.submit
    requests = seat_sending.requests
    withdraw = seat_sending.withdraw
    agree = seat_sending.agree
    decline = seat_sending.decline


def seat(self: HasLedger, nation: str) -> Seat:
    """What a front end is given for one nation's player."""
    with self._ledger.read() as point:
        return Seat(self._ledger, Reader.named(point, nation, dm=False).nation)


def seat_by_key(self: HasLedger, key: str) -> Seat:
    """The seat whose `key` that is. Its errors, too, may be shown to a player."""
    with for_player(), self._ledger.read() as point:
        if key not in point.world.nations:
            raise Refused("This seat's nation is not in the campaign. Ask the DM.")
        return Seat(self._ledger, key)
