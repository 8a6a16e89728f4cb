"""Everyday synonyms that many games need. An order's words call on one with `~build`."""

from collections.abc import Iterator

_SYNONYMS = {
    "build": "construct, erect, put up, raise, set up, throw up, commission, start on, begin on, "
    "work on, break ground on, lay down, lay the foundations, lay foundations, rebuild, "
    "install, knock up, slap down, plop down, plop, whip up, spin up, queue, queue up, "
    "work upon, begin work upon, set to work on, get to work on, get started on, "
    "clear ground for, break ground for, lay the first stone, "
    "start work on, begin work on, start construction, begin construction, construction",
    "make": "create, get, add, start, begin, want, need, like, take, have, do, order, open, "
    "establish, found, place, put, stick, drop, buy, purchase, grab, gimme, give me, give us, "
    "go for, go with, pick, choose, fund, invest in, pay for, dig, sink, plant, lay, craft, "
    "produce, form, assemble, try, prepare, spend, use, commence, rise, go up, authorise, "
    "greenlight, green light, sign off on, "
    "authorize, approve, bring online, consecrate, dedicate, demand, require, call for, request",
    "demolish": "tear down, pull down, knock down, take down, rip down, rip out, scrap, destroy, "
    "take out, dismantle, remove, get rid of, bulldoze, raze, flatten, wreck, delete, "
    "decommission, demo, "
    "deconstruct, smash, ditch, trash, burn down, junk, take apart, abandon",
    "upgrade": "improve, level up, enhance, expand, enlarge, extend, renovate, bump up, bump, "
    "beef up, develop, boost, rank up, uplevel",
    "attack": "battle, fight, assault, storm, strike, raid, invade, engage, charge, hit, ambush, "
    "assail, fall upon, fall on, make war, wage war, go to war, do battle, give battle, crush, "
    "war on, ride against, move against, "
    "smash, smite, drive out, drive off, sally out, sally, take on, wipe out, kill, rout, rush",
    "march": "park, deploy, redeploy, advance, station, reposition, retreat, fall back, pull back, "
    "pull out, head, relocate, reinforce, mobilise, mobilize, garrison",
    "move": "send, bring, take, pull, go, return, recall, withdraw, dispatch, despatch, shift, "
    "transfer, ride, walk, travel, order, put, get, call back, set out, post, lead, sail, "
    "make haste, hurry, hasten, rally, defend, guard, proceed, come, make for",
    "troops": "army, troop, force, soldier, men, warrior, host, legion, lad, boy, guy, unit, "
    "military, regiment, warband, war band, company, militia, infantry, everyone, everybody",
    "recruit": "muster, enlist, levy, conscript, draft",
    "hire": "raise, train, recruit, enlist, employ, appoint, summon, gather, call up, arm, "
    "commission, take on, bring in, build, ~make",
    "settle": "colonise, colonize, send settlers, send out settlers",
    "town": "settlement, village, hamlet, city, outpost, township, settler, colonist",
    "give": "send, pay, offer, gift, donate, hand, hand over, transfer, ship, deliver, grant, "
    "slip, wire, toss, throw, pass, supply, provide, present, bestow, spare, share, contribute, "
    "dispatch, forward, chuck, kick, part with, cough up, tip",
    "swap": "trade, exchange, barter, sell, buy, purchase",
    "receive": "get, want, take, need, request, ask, ask for, demand, like, seek, acquire, import, "
    "buy, purchase, collect, gimme, charge, expect, require, have",
    "trade": "~give, ~swap",
    "deal": "trade, offer, proposal, proposition, bargain, agreement, arrangement, exchange, "
    "swap, gift, aid",
    "learn": "research, discover, study, invent, unlock, master, figure out, work out, "
    "stumble upon, hit upon, perfect, "
    "uncover, unravel, puzzle out, tech up, tech into, devise, pioneer, come up with",
    "set": "change, put, make, raise, lower, increase, decrease, reduce, cut, drop, bump, hike, "
    "adjust, switch, move, bring, keep, up, ease, slash, fix, go, return, crank, jack, boost, "
    "shall be, is now, thin, trim, reset, restore, want, have, turn, shift",
    "end": "cancel, stop, terminate, dissolve, break, break off, tear up, rip up, call off, "
    "revoke, renounce, abolish, scrap, annul, void, cease, quit, leave, withdraw from, "
    "want out of, "
    "pull out of, back out of, get out of, drop, kill, repeal, sever, halt, discontinue, axe, "
    "cut off, suspend, remove, lift, get rid of, no more, no longer, done, exit, repudiate, "
    "walk away from, ditch, abandon, finish, nix, waive, release, free, is over, is void, is off, "
    "is dead, is finished, is hereby void, is at an end",
    "monthly": "a month, per month, each month, every month, a turn, per turn, each turn, "
    "every turn, each moon, every moon, a moon, per moon, per cycle, each cycle, every cycle, "
    "a cycle, each round, every round, per round, recurring, ongoing, regular, standing",
}


def phrases(words: str) -> Iterator[str]:
    """The phrases of a declared list, with the synonyms of each that starts with ~."""
    for phrase in filter(None, map(str.strip, words.split(","))):
        yield phrase.removeprefix("~")
        if phrase.startswith("~"):
            yield from phrases(_SYNONYMS.get(phrase[1:], ""))
