"""The report, the catch-up, the sheet and the forecast, as the site gives them."""


def test_a_player_who_missed_a_day_reads_its_headlines(realm, a):
    realm.given("house-rule events on", "advance", "advance --dice A.event=19")
    realm.given("house-rule events off", "advance")
    assert "festival" not in realm.text("report", "A")
    assert "Headlines as month 2 opened #" in (text := a.read("").text)
    assert "A festival at A" in text
    assert "catch-up?month=2" in a.read("?month=2").links
    assert "A festival at A" in a.read("catch-up?month=2").text


def test_a_month_that_has_not_come_is_refused_by_its_own_number(a):
    for page in ("history", "catch-up"):
        assert "Month 99 has not been played" in a.read(f"{page}?month=99", 400).text


def test_a_place_lost_this_month_has_numbers_to_press(realm, a):
    realm.given("house-rule settle-category 2", "advance", "settle A Dun --biome forest")
    realm.given("advance", "hand-over Dun Zembla")
    sheet = a.read("sheet")
    assert "Dun (lost this month)" in sheet.text
    assert "prices" in sheet.links
    lost = [link for link in sheet.links if "place=Dun" in link]
    assert lost
    assert all("That makes 0" in a.read(link).text for link in lost)


def test_the_site_gives_the_same_forecast_as_the_command(realm, a):
    forecast = realm.campaign.forecast("A", months=1)
    text = a.read("forecast?months=1").text
    assert all(said in text for said in (forecast.assumes, *(b.text for b in forecast.answer())))
