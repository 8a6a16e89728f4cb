import pytest


@pytest.fixture
def game(start):
    """Entries 1 to 4. A can afford one hub, and B has stone that A must never count."""
    return start().given("""
        house-rule events off
        found A --biome forest --government monarchy --stock "12 lumber, 90 food, 90 water"
        found B --biome coastal --government monarchy --stock "4 stone, 90 food, 90 water"
    """)


@pytest.fixture
def dm(game):
    return game.campaign


@pytest.fixture
def a(dm):
    return dm.seat("A")


@pytest.fixture
def b(dm):
    return dm.seat("B")
