"""Setting Discord up from the desk, against the stand-in. No page ever shows a secret."""

from tests.desk.browsing import DeskVisitor

from .stand_in import TOKEN


def test_channels_the_token_authors_and_notices(realm, discord, caplog):
    dm, url, pages = DeskVisitor(realm.campaign, realm.path), discord.webhook("A"), []

    def press(label, answers=None, status=200):
        pages.append(dm.press(dm.read("discord"), label, answers, status))
        return pages[-1].text

    press("Save the channel: A", {"token": url})
    assert "already gets" in press("Save the channel: Zembla", {"token": url}, 400)
    press("Save the channel: The public report", {"token": discord.webhook("all")})
    press("Save the channel: Notices to you", {"token": discord.webhook("dm")})
    assert "A got the private report" in press("Post the reports")

    press("Save the token", {"token": "not-the-token"}, 400)
    assert not realm.campaign.discord_setup().token_saved
    assert "marked where to start for A" in press("Save the token", {"token": TOKEN})
    discord.write("A", "ann", "build mine")
    discord.write("A", "eve", "<script>raze everything</script>")
    assert "Who are these people?" in press("Collect now")
    press("Ignore eve, in the channel of A")
    assert "Collected 1 message" in press("Allow ann, in the channel of A")
    assert [each.order for each in realm.campaign.inbox().requests] == ["build A mine"]

    was_on = realm.campaign.discord_setup().notices
    press("Turn them off" if was_on else "Turn them on")
    press("Forget the token")
    for label in ("A", "The public report", "Notices to you"):
        press(f"Forget the channel: {label}")
    state = realm.campaign.discord_setup()
    assert (state.has_token, state.channels, state.dm_channel) == (False, [], False)
    assert state.notices != was_on

    shown = "".join(page.html for page in pages) + caplog.text
    for hidden in (TOKEN, "not-the-token", url.rpartition("/")[2], "<script>raze"):
        assert hidden not in shown
    assert not any(" --" in page.text for page in pages)


def test_a_nation_that_the_dm_plays_is_offered_no_channel(realm):
    realm.given("npc Zembla")
    page = DeskVisitor(realm.campaign, realm.path).read("discord")
    assert "Save the channel: A" in page.html
    assert "Save the channel: Zembla" not in page.html
