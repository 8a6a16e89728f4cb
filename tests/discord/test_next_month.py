"""The posts that follow `next-month`."""

from tests.support.cli import kingdoms

from .stand_in import failure


def test_it_posts_the_new_month_with_its_deadline_unless_told_not_to(realm, discord):
    realm.given("deadline 20:00 --zone UTC").campaign.channel("A", discord.webhook("A"))
    kingdoms("next-month --no-post")
    assert discord.received == []
    assert "A got the private report of A for month 2" in kingdoms("next-month").out
    assert "The deadline for month 2's orders: <t:" in discord.channels["A"][-1]


def test_a_failed_post_exits_with_1_and_leaves_the_month(realm, discord):
    realm.campaign.channel("A", discord.webhook("A"))
    discord.script["A"] = [failure(500)]
    assert "Posting the private report of A failed" in kingdoms("next-month", code=1).err
    assert realm.campaign.overview().month == 1
