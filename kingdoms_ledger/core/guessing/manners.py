"""Phrases that say how or when an order is meant, and never which order it is.

The manners are "else", "when-able" and "secret", which shape a step; "polite", which changes
nothing; "bargain", the "if" of "if you give me"; and "later" and "if", which mean that no order
is being given. The search for orders passes over all of these words.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from .tokens import Token

_WE = r"(?:i|we|im|it|its|that|thats|this|they|there|theres|you)"
_MEANS = (
    r"(?:funds|money|resources|coin|gold|cash|materials|means|treasury|coffers|stores|stocks?"
    r"|budget|points|bp|rp|credits)"
)
_ABLE = (
    rf"(?:(?:{_WE} )?(?:is |are |am |becomes )?(?:able(?: to)?|possible|affordable|allowed|legal)"
    rf"|{_WE} (?:can|could)(?: (?:afford|pay for|pay|manage|do|swing)"
    r"(?: (?:it|to|that|one|them|so|this))?)?"
    rf"|(?:{_WE}|ive|weve) (?:have |got |get |is |are |have got |saved |have saved "
    r"|save up )?(?:enough(?: (?!to\b|and\b|build\b)\w+)?|the \w+|room|space)(?: for it| to spare)?"
    rf"|(?:the |our |my )?{_MEANS} (?:allows?|permits?|(?:is|are) (?:there|available|in)"
    r"|can (?:bear|cover|stand|afford) it|comes? in))"
)
_FAILS = (
    r"(?:not|no|cant|cannot|dont|doesnt|wont|isnt|fails?|refuses?|declines?|impossible|unable|short"
    r"|too|lack|low|unaffordable)"
)
_FAILING = (
    r"(?:can|possible|afford|afforded|(?:on|of) name|able|enough|work|allowed|an option|have|do|be"
    r"|done|expensive"
    r"|pricey|much|dear|costly|it|that|one|the \w+|to|on|out|fit|room|legal|go|through|affordable)"
)
_MANNERS = {
    "else": rf"(?:or |but |and )?(?:if|should)(?: (?:{_WE}|is|are|say|says|can|do"
    rf"|costs))* {_FAILS}(?: {_FAILING})*(?: then)?"
    r"|(?:or )?(?:(?<!nobody )(?<!one )(?<!anyone )(?<!nothing )(?<!anything )(?<!everyone )else"
    r"|otherwise|failing (?:that|which|this))"
    r"|(?:as a |my )?(?:fallback|backup|plan b|second choice)(?: is)?|alternatively",
    "when-able": r"(?:as soon as|when|whenever|once|the moment|the minute|the second|soon as)"
    rf" {_ABLE}"
    r"|at the (?:first|earliest) (?:opportunity|chance)|first chance (?:i|we) get",
    "secret": r"(?:in )?secretly|in secret|in secrecy|covertly|quietly|discreetly|stealthily"
    r"|privately"
    r"|sneakily|in private|on the (?:down low|dl|quiet|sly|qt)|under the table"
    r"|off the (?:record|books)"
    r"|under (?:the )?cover of (?:night|darkness)|hush hush|shh+|psst+|confidential(?:ly)?|unseen"
    r"|(?:keep|keeping) (?:\w+ ){0,2}?(?:quiet|secret|hidden|private|hush hush|under wraps"
    r"|between \w+(?: two)?|to yourself|on the \w+(?: low)?)"
    r"(?: from (?:\w+ )?\w+)?|(?:just )?between (?:us|you and me|ourselves)|(?:dont|do not)"
    r" (?:tell|let) (?:the )?\w+(?: else)?(?: know| see| find out)?"
    r"|tell (?:no one|nobody)(?: else)?|(?:so |and |let )?(?:that )?(?:nobody|no one|noone|none)"
    r"(?: else)? (?:\w+ ){0,2}?(?:knows?|finds? out|sees?|hears?)(?: of| about)?(?: this| it)?"
    r"|without (?:anyone|anybody|the others)(?: else)? \w+ing"
    r"|(?:this is |its |top |a )?(?<!the )secret(?! of)(?: orders?)?",
    "polite": r"(?:only )?(?:if|provided|assuming|as long as)"
    rf" (?:{_ABLE}|(?:you|it) please[s]?|you (?:would|will|dont mind|like|want)(?: be so kind)?"
    r"|(?:thats|its|that is) (?:ok|okay|alright|fine|cool)(?: with \w+)?|(?:they|you|\w+)"
    r" (?:agrees?|accepts?)|(?:youre|theyre) \w+|i may)"
    r"|why not|no rush|no worries|no problem|no hard feelings|what do you (?:say|think)"
    r"|what say you|how about|what about",
    "bargain": r"(?:if|provided|as long as)(?= (?:you|they|youll|(?:name )*name)"
    r" (?:can |will )?(?:give|send|pay|trade)s? (?:me|us|\d))",
    "later": r"(?<!starting )(?<!from )(?<!beginning )"
    r"(?<!back )next (?:month|turn|year|round|season|moon|time|week|cycle|spring|summer|autumn"
    r"|winter|session)"
    r"|later|someday|some day|one day|eventually|tomorrow|tmrw|in the future|down the (?:line|road)"
    r"|at some point|long term|yet|(?<!as )soon(?! as)"
    r"|(?:come|in the|in|by|after) (?:spring|summer|autumn|fall|winter)|might|maybe|perhaps"
    r"|probably|possibly|prob|(?<!^)may(?! (?:i|we|it|they|the)\b)"
    r"|(?:thinking|think) (?:about|of)|consider(?:ing|ed|s)?|debat(?:e|ed|es|ing)"
    r"|plan(?:s|ning)? (?:to|on)|intends? to|hop(?:e|es|ing) to|tempted|not sure|unsure|undecided"
    r"|current|currently|so far|idk|(?<!if )(?:i|we) could"
    r"|hypothetically|suppose|imagine|dreams? of|saving (?:up )?(?:for|to)|(?:should|could|would)"
    r" have|shouldve|wish (?:i|we)|used to|threaten\w*|pretend\w*|rumou?rs?|heard|apparently"
    r"|last (?:month|turn|year|round|time|moon)|already|ago|yesterday|hold off|(?:voted|decided)"
    r" against|jk|just kidding|in (?:a few|\d+|two|three) (?:months|turns)",
    "if": r"if|unless|(?<!at )once(?= (?:i|we|the|my|our|they|that|\w+ (?:is|has)))"
    r"|(?:when|whenever|after|until|as soon as)(?= (?:i|we|the|my|our|they|you)\b)",
}
_MANNER = re.compile(
    "|".join(
        rf"(?<!\S)(?P<{name.replace('-', '_')}>{words})(?!\S)" for name, words in _MANNERS.items()
    )
)
MANNER_WORDS = ("secretly", "quietly", "otherwise", "afford", "possible", "probably", "tomorrow")
"""Those that are worth correcting when they are misspelt."""


def manners_in(tokens: Sequence[Token], names: set[int]) -> dict[int, str]:
    """The manner of each word that has one, by position. `names` are the positions of names."""
    words = ["name" if at in names else token.word for at, token in enumerate(tokens)]
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    found = {}
    for match in _MANNER.finditer(" ".join(words)):
        for at in range(bisect_left(starts, match.start()), bisect_left(starts, match.end())):
            found[at] = str(match.lastgroup).replace("_", "-")
    return found
