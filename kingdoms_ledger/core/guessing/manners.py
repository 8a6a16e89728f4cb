"""Phrases that say how or when an order is meant, and never which order it is.

The manners are "else", "when-able" and "secret", which shape a step; "polite", which changes
nothing; "lasting", which asks that an offer stay open; "request", which makes a question an order;
"bargain", the "if" of "if you give me"; and "later" and "if", which mean that no order is being
given. The search for orders passes over all of these words. In the patterns, "name" stands for any
known name.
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
    rf"|{_WE} (?:can|could)(?: (?:finally|actually|next|still))?"
    r"(?: (?:afford|pay for|pay|manage|do|swing|cover)"
    r"(?: (?:it|to|that|one|them|so|this))?)?"
    rf"|(?:{_WE}|ive|weve) (?:finally |still )?(?:have |got |get |is |are |have got |saved "
    rf"|have saved "
    r"|save up )?(?:enough(?: (?!to\b|and\b|build\b)\w+)?|the \w+|room|space"
    r"|(?:any|some)(?:thing| \w+)(?= left)|an? (?:free |spare |open )?slot)"
    r"(?: (?:for (?:it|one|that|them)|to (?:spare|do it|do so|pay)|left(?: over)?|saved(?: up)?))?"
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
_THEM = (
    r"(?:(?:the )?(?:other players|others|rest|(?:name )*name)|they|the \w+"
    r"|(?:any|every)(?:one|body)(?: else)?)"
)
_LEARNS = (
    r"(?:to )?(?:know(?:ing)?|see(?:ing)?|find(?:ing)? out|hear|learn|notice)"
    r"(?: of| about)?(?: this| it| that)?(?: one)?"
)
_MANNERS = {
    "else": rf"(?:or |but |and )?(?:if|should)(?: (?:{_WE}|is|are|say|says|can|do"
    rf"|costs|still|somehow))* {_FAILS}"
    rf"(?:(?: \w+){{0,5}}?(?= , | then | just )|(?: {_FAILING})*)(?: then)?"
    r"|(?:or )?(?:(?<!nobody )(?<!one )(?<!anyone )(?<!nothing )(?<!anything )(?<!everyone )else"
    r"|otherwise|failing (?:that|which|this))"
    r"|(?:as a |my )?(?:fallback|backup|plan b|second choice)(?: is)?|alternatively",
    "when-able": r"(?:for )?(?:as soon as|when|whenever|once|the moment|the minute|the second"
    rf"|soon as) (?:{_ABLE}|(?:i|we) (?:have|get|hit|reach) \d+ name"
    r"|(?:name )+(?:has (?:enough|the) \w+|can(?: afford it)?|is (?:able|ready|big enough))"
    r"|(?:i|we|they) (?:get(?= there)|arrive)"
    r"|(?:its|it is) (?:full|ready|big enough)|the name (?:comes? in|arrives?|is (?:there|in)"
    r"|allows?))"
    r"|until it (?:works|succeeds|goes through)"
    r"|at the (?:first|earliest) (?:opportunity|chance)|first chance (?:i|we) get",
    "secret": r"(?:in )?secretly|in secret|in secrecy|covertly|quietly|discreetly|stealthily"
    r"|privately|anonymous(?:ly)?|classified|clandestine(?:ly)?|covert|unannounced|unnoticed"
    r"|sneak(?:s|ing|y)?"
    r"|smuggl(?:e|es|ing)|(?:hidden|hide (?:it|this|that))(?: from(?: \w+){1,4})?"
    r"|(?:for )?(?:your|dm|gm|dms|gms) (?:eyes )?only|for (?:the )?(?:your|dms|gms) eyes"
    r"|not (?:for the )?public(?:ly)?(?: \w+)?"
    r"|(?:this|it|that) stays (?:between \w+(?: and \w+| two)?|quiet|secret|private|hidden)"
    r"|(?:dont|do not|no need to) (?:announce|publish|post|reveal|broadcast|mention|advertise"
    r"|(?:put|show|list|include|make|share)(?= (?:\w+ ){0,4}(?:public|news|report|summary|recap)))"
    r"(?: \w+){0,6}"
    rf"|(?:(?:i|we) )?(?:dont|do not) (?:let|want)(?: \w+){{1,4}}? {_LEARNS}"
    rf"|(?:so )?{_THEM} (?:(?:must|should|can|need|is|are|may) (?:not|never)|mustnt|shouldnt|cant"
    rf"|cannot|neednt|(?:dont|doesnt|do not|does not) (?:need|get)) {_LEARNS}"
    rf"|so {_THEM} (?:dont|doesnt|wont) {_LEARNS}|without {_THEM} (?:knowing|noticing|seeing)"
    r"|not a word(?: to(?: \w+){1,3})?|private(?=$| [,.:;-])"
    r"|sneakily|in private|on the (?:down low|dl|quiet|sly|qt)|under the table"
    r"|off the (?:record|books)"
    r"|under (?:the )?cover of (?:night|darkness)|hush hush|s+h+|psst+|confidential(?:ly)?|unseen"
    r"|(?:keep|keeping) (?:\w+ ){0,2}?(?:quiet|secret|hidden|private|hush hush|under wraps"
    r"|between \w+(?: two)?|to yourself|on the \w+(?: low)?)"
    r"(?: from (?:\w+ )?\w+)?|(?:just )?between (?:us(?: two)?|you and me|ourselves)"
    rf"|(?:dont|do not|nobody|no one) tell (?:{_THEM}|\w+)"
    r"|(?:keep|leave) (?:\w+ ){1,2}(?:out of|off) the "
    r"(?:public|news|report|summary|recap|log|post)"
    r"(?: \w+)?|(?<!i )(?:no|not|dont|never)(?: \w+){0,5} (?:to know|find(?:ing)? out|knowing)"
    r"|tell (?:no one|nobody)(?: else)?|(?:so |and |let )?(?:that )?(?:nobody|no one|noone|none)"
    r"(?: else)? (?:\w+ ){0,2}?(?:knows?|finds? out|sees?|hears?)(?: of| about)?(?: this| it)?"
    r"|without (?:anyone|anybody|the others)(?: else)? \w+ing"
    r"|(?:this is |its |top |a )?(?<!the )secret(?! of)(?: orders?)?",
    "lasting": r"standing(?= offer)|(?:(?:the |this |my |our )?offer (?:is )?)?"
    r"(?:good|valid|(?:stays |remains )?open|stands) (?:until|through|for(?= (?:a|\d+|two|three) "
    r"(?:day|week|month|turn)))(?: \w+){1,5}(?=$| [,.;])",
    "request": r"any chance (?:of|(?:i|we|you) (?:can|could))|would you (?:kindly|please|mind)"
    r"|(?:is it (?:ok|okay|alright)|(?:do you )?mind) if(?= i | we )",
    "polite": r"(?:only )?(?:if|provided|assuming|as long as)"
    rf" (?:{_ABLE}|(?:you|it) please[s]?|you (?:would|will|dont mind|like|want)(?: be so kind)?"
    r"|(?:thats|its|that is) (?:ok|okay|alright|fine|cool)(?: with \w+)?|(?:they|you|\w+)"
    r" (?:agrees?|accepts?)|(?:youre|theyre|they are|you are) (?:up for it|\w+)|i may"
    r"|(?:theyll|they will|youll) (?:have|take) (?:us|me|it)|(?:they|you) want(?: it| to)?)"
    r"|(?:see|let me know|lmk|tell me|sorry|shout|correct me) if(?: \w+)+"
    # The condition of "a fort if there is a slot, otherwise a mine" is just that the fort works.
    r"|if (?:i|we|it|its|there|theres)(?: \w+){1,6}?(?=(?: [,.;])? (?:otherwise|else|if not)\b)"
    r"|i (?:think|guess|suppose|reckon)(?=$| [,.;])|at (?:long )?last|tbh|for (?:me|us)(?= \?)"
    r"|would be (?:great|lovely|grand|perfect|ace)|(?<!that )(?:should|will) do(?: it"
    r"| nicely)?(?=$| [,.;])"
    r"|(?:no need to|dont|no|not|isnt)(?: keep \w+| a)? secret(?:ly)?"
    r"|first choice|ideally|preferably|(?:might|may) as well|yet(?= another)|at (?:dawn"
    r"|first light)"
    r"|(?:same as|like) last (?:month|turn|time)|when(?:ever)? every(?:one|body)(?: else)? is"
    r"|as an? (?:\w+ ){0,2}(?:offering|token|gesture|present|sign)(?: of(?: our)? \w+)?"
    r"|when(?:ever)? you (?:get|have) (?:an? |the )?(?:sec|second|chance|moment|minute|time)"
    r"|until (?:i|we) need (?:it|them)(?: again)?|as (?:agreed|discussed|promised|planned|usual"
    r"|always)"
    r"|(?:(?<=and i )|(?<=me and name ))(?:have )?agreed(?: on| to| that)?"
    r"|why not|no rush|no worries|no problem|no hard feelings|what do you (?:say|think)"
    r"|take it or leave it|what say you|how about|what about",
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
    r"|(?:when|whenever|after|until|as soon as)(?= (?:i|we|the|my|our|they|you|name)\b)",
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
