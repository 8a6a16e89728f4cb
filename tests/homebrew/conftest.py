import pytest


@pytest.fixture
def game(start):
    return start("blank").given("""
        define good gold
        define good horses
        found A --stock "10 gold"
        found B
    """)
