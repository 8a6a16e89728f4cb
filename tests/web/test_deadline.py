"""The site has no script, so each page names the DM's zone and says how long is left."""

from freezegun import freeze_time


def test_every_page_shows_the_deadline_and_the_time_left(realm, a):
    with freeze_time("2037-03-02 01:40") as clock:
        realm.given("deadline 20:00 --zone Asia/Tokyo")
        due = "due by Monday 2 March, 20:00 (Asia/Tokyo)."
        for address in ("", "sheet", "orders", "requests", "history"):
            assert f"{due} Time left: 9 hours 20 minutes." in a.read(address).text
        clock.move_to("2037-03-02 11:00:01")
        assert f"{due} What you send now is marked as late." in a.read("orders").text
