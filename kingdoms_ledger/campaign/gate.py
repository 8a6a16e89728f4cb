"""The `Gate`, which the site and the bot are given in place of a Campaign.

It turns an invitation's code into that nation's seat, and limits how much each player may ask.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from ..access import limits
from ..access.discord_api import BAD_TOKEN
from ..access.invitations import code_in, with_code
from ..access.limits import Limiter, TooFast, TooLarge, Work
from ..access.private_file import Invitation, Private, PrivateFile, foundings
from ..access.webhook import BAD_CERTIFICATE
from ..core.basics.errors import Refused
from . import Campaign
from .seat import Seat, errors_for_player

__all__ = ["BAD_CERTIFICATE", "BAD_TOKEN", "Gate", "Player", "TooFast", "TooLarge"]

_USERS_A_CODE = 10


class Player:
    """An invited player. Each method lends their seat for one piece of work, in a `with`.

    `typed` is whatever the player typed for it. A method raises TooLarge if that is too long, and
    TooFast if the player has asked for too much lately.
    """

    CHARACTERS = limits.CHARACTERS
    FORECAST_MONTHS = limits.FORECAST_MONTHS

    def __init__(self, seat: Seat, limiter: Limiter | None = None) -> None:
        self._seat, self._limiter = seat, limiter or Limiter()

    def reading(self, *typed: str) -> AbstractContextManager[Seat]:
        return self._lend("read", typed)

    def suggesting(self, *typed: str) -> AbstractContextManager[Seat]:
        """For suggestions while typing, which are counted apart from the pages that they read."""
        return self._lend("suggest", typed)

    def sending(self, *typed: str) -> AbstractContextManager[Seat]:
        """For whatever is stored: orders, answers to offers, withdrawals and disputes."""
        return self._lend("send", typed)

    def forecasting(
        self, months: int = 1, orders: Sequence[str] = ()
    ) -> AbstractContextManager[Seat]:
        if months > limits.FORECAST_MONTHS:
            raise TooLarge(f"A forecast here looks at most {limits.FORECAST_MONTHS} months ahead.")
        limits.check_size("\n".join(orders), limits.FORECAST_ORDERS)
        return self._lend("long", ())

    def chronicling(self) -> AbstractContextManager[Seat]:
        """A chronicle replays the whole game, so it shares the forecasts' limit."""
        return self._lend("long", ())

    @contextmanager
    def _lend(self, work: Work, typed: Sequence[str]) -> Iterator[Seat]:
        limits.check_size("\n".join(typed))
        with self._limiter.admit(self._seat.key, work):
            yield self._seat


class Gate:
    """Finds the player who has a code, or who has joined in Discord. Threads may share it.

    Ask it again for every request and keep no Player, so that a revoked code stops working at once.
    A code that is wrong, revoked or another campaign's gives None, with no hint of which it was.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._ledger = campaign._ledger
        self._limiter = Limiter()

    def by_code(self, code: str) -> Player | None:
        return self._player(lambda private: with_code(private, code))

    def by_discord_user(self, user: int) -> Player | None:
        def joined(private: Private) -> Invitation | None:
            return next((i for i in private.invitations if user in i.discord_users), None)

        return self._player(joined)

    def join(self, user: int, name: str, pasted: str) -> Player | None:
        """Give a Discord user the seat that a code opens. They leave any seat that they had."""
        code = code_in(pasted)
        if (player := self.by_code(code)) is None:
            return None
        with (
            player.sending(),
            errors_for_player(),
            self._ledger.read() as point,
            PrivateFile(self._ledger.file, point).changing() as private,
        ):
            if (invitation := with_code(private, code)) is None:
                return None
            for each in private.invitations:
                each.discord_users.pop(user, None)
            if len(invitation.discord_users) >= _USERS_A_CODE:
                raise Refused(f"{_USERS_A_CODE} people already use that code. Ask the DM.")
            invitation.discord_users[user] = name
        return player

    def _player(self, find: Callable[[Private], Invitation | None]) -> Player | None:
        with errors_for_player(), self._ledger.read() as point:
            invitation = find(PrivateFile(self._ledger.file, point).read())
            if invitation is None or invitation.to not in foundings(point).values():
                return None
            return Player(Seat(self._ledger, invitation.to.nation), self._limiter)
