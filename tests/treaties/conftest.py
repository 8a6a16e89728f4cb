import pytest


@pytest.fixture
def game(start):
    """Three nations with gold and silk, in month 1 of a game where nothing else moves."""
    return start("blank").given("""
        define good gold
        define good silk
        found A --stock "10 gold"
        found B --stock "10 silk"
        found C
        advance
    """)
