"""The sample campaign tells its story only while its dice and entry numbers hold."""

from kingdoms_fixtures import script
from tests.support.cli import kingdoms


def buildings():
    (karrak,) = kingdoms("-l demo.ledger --json show Karrak").json["settlements"]
    return [building["name"] for building in karrak["buildings"]]


def test_the_dispute_wins_back_a_mine_until_it_is_undone():
    shown = kingdoms("demo").out
    assert "Karrak loses its mine to the dragon" in shown
    assert "gains mine" in shown
    assert 'rule Saltmere --lose "10% food"' in shown
    (project,) = kingdoms("-l demo.ledger --json show Saltmere").json["tracked"]
    assert (project["name"], project["months_left"]) == ("Lighthouse", 3)
    assert "mine" in buildings()
    for command in script("crowns").to_try:
        kingdoms(f"-l demo.ledger {command}")
    assert "mine" not in buildings()
