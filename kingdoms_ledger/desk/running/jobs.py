"""The jobs that run beside the desk. Each has its own thread, so none can hold another up."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

from ...core.basics.errors import KingdomsError
from ..holder import CampaignHolder

_SECONDS_TO_FINISH = 2


class Job:
    """Something that is done again and again. `work` returns what is wrong, or "" if nothing is."""

    def __init__(self, name: str, seconds: float, work: Callable[[], str]) -> None:
        self.name, self.seconds, self.work = name, seconds, work
        self.woken = Event()

    def take_turn(self, holder: CampaignHolder, warn: Callable[[str], None]) -> None:
        """Do the work once. A problem stays on the desk until a turn goes well."""
        try:
            problem = self.work()
        except KingdomsError as fault:
            # An option is kept as a flag, because it is one for the command that starts the desk.
            problem = str(fault)
        except Exception as fault:  # its message may hold a token, so only its kind is shown
            problem = f"It met a fault in the program ({type(fault).__name__}), and will try again."
        if not problem:
            holder.problems.pop(self.name, None)
        elif problem != holder.problems.get(self.name):
            holder.problems[self.name] = problem
            warn(f"{self.name}: {problem}")


@contextmanager
def running(
    jobs: Sequence[Job], holder: CampaignHolder, warn: Callable[[str], None]
) -> Iterator[None]:
    """Give each job a turn now, then at its interval, and whenever the set-up changes."""
    stopped = Event()

    def repeat(job: Job) -> None:
        while not stopped.is_set():
            job.take_turn(holder, warn)
            job.woken.wait(job.seconds)
            job.woken.clear()

    def wake_all() -> None:
        for job in jobs:
            job.woken.set()

    holder.on_change = wake_all
    threads = [Thread(target=repeat, args=[job], daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopped.set()
        wake_all()
        for thread in threads:
            thread.join(_SECONDS_TO_FINISH)
