import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support", "tests.contract.machine", "tests.contract.scenes")

from kingdoms_ledger.ledger.replay import aggregates  # noqa: E402
from tests.support.game import Game  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

RAM_DISK = Path("/dev/shm")
ON_THE_REAL_DISK = Path(__file__).with_name("durability")


@pytest.fixture
def tmp_path(request):
    """In memory where the system allows, since waiting for the disk is a third of a command."""
    roomy = os.access(RAM_DISK, os.W_OK) and shutil.disk_usage(RAM_DISK).free > 256 << 20
    if roomy and not request.path.is_relative_to(ON_THE_REAL_DISK):
        with tempfile.TemporaryDirectory(prefix="kingdoms-test-", dir=RAM_DISK) as folder:
            yield Path(folder).resolve()
    else:
        yield request.getfixturevalue("tmp_path")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, whatever the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KINGDOMS_USER", "DM")
    monkeypatch.delenv("KINGDOMS_LEDGER", raising=False)


@pytest.fixture
def frequent_snapshots(monkeypatch):
    """A test that reads a long game many times over then replays less of it each time."""
    monkeypatch.setattr(aggregates, "SNAPSHOT_BYTES", 1_000)


@pytest.fixture
def start(tmp_path):
    """Starts a Game. The first is in campaign.ledger, where the command looks by default."""
    games = []

    def start(rules="crowns", addons=(), seed="s"):
        games.append(Game(tmp_path / f"campaign{len(games) or ''}.ledger", rules, addons, seed))
        return games[-1]

    yield start
    for game in games:
        game.campaign.close()


@pytest.fixture
def realm(start):
    """Two well-fed nations in a quiet world: entries 1 to 4 of a crowns campaign."""
    return start().given("""
        house-rule events off
        found A --biome forest --government monarchy --stock "90 food, 90 water"
        found Zembla --biome coastal --government monarchy --stock "90 food, 90 water"
    """)
