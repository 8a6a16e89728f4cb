"""Steps of the stateful test that go through the inbox, with a naive model of it."""

from contextlib import suppress
from typing import NamedTuple

from kingdoms_ledger import Refused
from kingdoms_ledger.core.parts.calendar import Accept
from tests.contract.naive import Play


class Sent(NamedTuple):
    play: Play
    nation: str
    agreed: list
    fate: tuple = ()
    """The command that last settled it, the status that it gave, and the entry."""


class Requests:
    """A request is settled just while the command that settled it has not been undone."""

    def __init__(self, machine):
        self.machine, self.sent = machine, {}

    def waiting(self):
        standing = [command for command, _ in self.machine.undoable]
        return [n for n, sent in self.sent.items() if not sent.fate or sent.fate[0] not in standing]

    def submit(self, line):
        """It is sent by whoever may give it, and all whom it binds agree."""
        machine, campaign = self.machine, self.machine.game.campaign
        view = machine.oracle.view(machine.plays)
        try:
            play = machine.oracle.read(machine.plays, line)
        except Refused:
            return
        permission = play.order.permission
        for nation in permission.actors(play.order, view)[:1] if permission else ():
            seat = campaign.seat(view.name(nation))
            (request,) = seat.submit(line).requests
            if request.status != "refused" and not request.order:
                seat.withdraw(request.number)  # it names what this player cannot see
            elif request.status != "refused":
                agreed = permission.consenting(play.order, view, nation)
                for other in agreed:
                    campaign.seat(view.name(other)).agree(request.number)
                self.sent[request.number] = Sent(play, nation, agreed)

    def accept(self, numbers):
        machine, oracle = self.machine, self.machine.oracle
        command, plays = machine.point.last_number + 1, machine.plays
        for number in sorted(numbers):
            sent, fate = self.sent[number], (command, "refused", None)
            entry = command + len(plays) - len(machine.plays)
            with suppress(Refused):
                if _is_still_theirs(sent, oracle.view(plays)):
                    plays = oracle.add(plays, sent.play._replace(number=entry))
                    fate = command, "recorded", entry
            self.sent[number] = sent._replace(fate=fate)
        if plays is machine.plays:
            plays = oracle.add(plays, Play(command, Accept(tuple(sorted(numbers))), secret=True))
        done = machine.both(lambda: plays, "accept", numbers)
        found = {request.number: (request.status, request.entry) for request in done.requests}
        assert found == {number: self.sent[number].fate[1:] for number in numbers}

    def check(self):
        if self.sent:
            inbox = self.machine.game.campaign.inbox()
            assert [request.number for request in inbox.requests] == self.waiting()


def _is_still_theirs(sent, view):
    order = sent.play.order
    bound = order.permission.consenting(order, view, sent.nation)
    return sent.nation in order.permission.actors(order, view) and set(bound) <= set(sent.agreed)
