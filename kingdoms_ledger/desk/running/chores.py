"""What the desk does by itself, where the DM has set it up. Each chore returns what is wrong."""

from ..holder import CampaignHolder
from .parts import Part


class Chores:
    def __init__(self, holder: CampaignHolder) -> None:
        self._holder = holder
        self._clock_failures = (0, "")

    def parts(self) -> list[Part]:
        return [Part("The clock", 20, self.tick)]

    def tick(self) -> str:
        if (campaign := self._holder.campaign) is None:
            return ""
        clock = campaign.tick()
        if clock.played:
            self._clock_failures = clock.played.month, " ".join(clock.played.failures)
        # A failed backup or post is told only once, so it is kept on show for that month.
        month, failures = self._clock_failures
        return clock.reason or (failures if month >= clock.month else "")
