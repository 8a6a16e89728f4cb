"""Campaigns with a map, to show that its picture burdens no other command."""

import random
import shutil
from io import BytesIO

from PIL import Image

from kingdoms_ledger import Campaign

from .measuring import Measure, allocated


def pictured(campaign, side):
    """A year's play, with a square picture of noise, which does not compress."""
    campaign.run('found Avalon --biome forest --government monarchy --stock "900 food, 900 water"')
    noise = Image.frombytes("RGB", (side, side), random.Random(0).randbytes(3 * side * side))
    noise.save(file := BytesIO(), "JPEG")
    campaign.map_image(BytesIO(file.getvalue()))
    campaign.run("locate Avalon 50 50\nadvance --months 12 --anyway")


def memory_of_other_commands(sample, scratch, turn):
    with Campaign.open(sample.ledger) as campaign:
        _other_commands(campaign)  # so that no import is counted
    with Campaign.open(sample.ledger) as campaign:
        return allocated(lambda: _other_commands(campaign))


def _other_commands(campaign):
    return [
        campaign.sheet("Avalon"),
        campaign.log(),
        campaign.history("Avalon"),
        campaign.map(),
        *campaign.reports(),
        campaign.record("advance --anyway", dry_run=True),
        campaign.insert("note late", before=3, why="missed", dry_run=True),
    ]


def growth_by_a_correction(sample, scratch, turn):
    """The bytes that the file gains when the picture's entry is played again."""
    copy = shutil.copyfile(sample.ledger, scratch / "copy.ledger")
    with Campaign.open(copy) as campaign:
        campaign.insert("note late", before=3, why="missed")
    return Measure(0, copy.stat().st_size - sample.ledger.stat().st_size)
