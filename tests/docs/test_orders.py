"""The page on typing orders says what the product does."""

from tests.docs.test_manual import follow


def test_the_examples_work():
    assert follow("docs/orders.md")
