"""The words in which players agree to an offer, decline one, or withdraw their own request.

`PLAIN` words are an answer by themselves. `HINTS` are an answer only when the message also speaks
of the request. `BARE` words are an answer only when their piece says nothing else.
"""

import re
from typing import Literal

from .english import words_of

AnswerVerb = Literal["withdraw", "decline", "agree"]

OFFER = (
    r"(?:offer|deal|trade|proposal|proposition|terms|treaty|alliance|pact|bargain|gift|swap"
    r"|exchange|agreement|request|loan|sale)s?"
)
# "Take out a loan" and "take back my offer" accept nothing.
_THEIRS = r"(?:(?!(?:an?|my|our|back|out) )\w+ )"
_GOOD = r"(?:good|great|fair|fine|ok|okay|alright|acceptable|agreeable|reasonable|perfect|cool)"
_NOT = r"(?:not|dont|doesnt|wont|cant|cannot|never|aint)(?: (?:be|going to|gonna|really))?"

_PLAIN: dict[AnswerVerb, str] = {
    "withdraw": r"withdraw(?:s|ing)?|cancel(?:s|l?ing)?|(?:retract|rescind)(?:s|ing)?"
    r"|revok(?:e|es|ing)|scratch|undo|unsend|disregard|ignore|forget(?: about)?"
    r"|never mind|nevermind|nvm|belay|tak(?:e|es|ing) (?:\w+ ){0,3}?back"
    r"|call(?:s|ing)? (?:\w+ ){0,3}?off|(?:scrap|strike|delete) that$",
    "decline": r"declin(?:e|es|ed|ing)|reject(?:s|ed|ing)?|refus(?:e|es|ed|ing)(?! to (?!accept))"
    r"|den(?:y|ies|ied)|spurns?|rebuffs?|veto(?:es|ed)?"
    r"|turn(?:s|ed|ing)? (?:\w+ ){0,4}?down|no (?:deal|thanks|thank you|ty|thx|way|chance|dice"
    r"|sale|trade$)|not (?:interested|a chance|happening|for sale)"
    r"|(?:say|says|saying|answer is|its a|thats a|is a|hard|big|firm|hell|votes?) no"
    r"|(?:no|nope|nah) (?:to|on)|pass(?:es|ing)? on|hard pass|(?:absolutely|certainly) not"
    rf"|{_NOT} (?:accept(?:ing)?|agree(?:ing)?(?: to|$)|tak(?:e|ing)|want|sign(?:ing)?)(?! yet)"
    r"|unacceptable",
    "agree": r"accept(?:s|ed|ing)?|agree(?:s|d|ing)?(?! with| that)|ratif(?:y|ies|ied)"
    r"|approv(?:e|es|ed|ing)|consents?|assents?|confirm(?:s|ed|ing)?"
    rf"|(?:takes?|taking|signs?|signed|signing|seals?|do|go (?:with|for))"
    rf" (?:{_THEIRS}{{0,4}}?{OFFER}|it)|^signed(?=$| \w+$)"
    r"|take (?:\w+ ){1,3}up on|(?:its a|have a|got a|(?:got|have) yourself a|done) deal"
    r"|(?:is|are) (?:acceptable|agreeable)|sounds (?:good|great|fair|fine|like a (?:plan|deal))"
    r"|works for (?:me|us)"
    r"|(?:fine|good|ok) (?:by|with) (?:me|us)|count (?:me|us) in|(?:im|we|we are) in$|youre on"
    r"|(?:say|says|saying|answer is|its a|thats a|is a|votes?) yes"
    r"|(?:yes|yeah|yep|yup|ok|okay|aye|sure) (?:to|on)|yes please|^deal(?! with)"
    rf"|(?:yes|yeah|yep|ok|sure) (?:thats|its) {_GOOD}"
    r"|(?:ok|okay|fine|yes|yeah|sure|alright|then) deal$",
}
_HINTS: dict[AnswerVerb, str] = {
    "withdraw": r"(?:scrap|scrub|drop|remov|delet|pull|kill|ditch|nix|ax|strik|void|bin)(?:e|s"
    r"|es|p?ing)?"
    r"|withdrawn|cancell?ed|rescinded|retracted|revoked|(?:is|its|trades|deals|offers) off"
    r"|tak(?:e|es|ing) (?:\w+ ){1,6}?(?:off(?: the \w+)?|out of (?:my|our|the) (?:queue|orders))"
    r"|off the table|changed? (?:my|our) minds?"
    rf"|no longer (?:wants?|needs?|stands)|{_NOT} (?:send|build|do|bother|need|want)",
    "decline": rf"{_NOT} (?:trad|sell|buy|need|giv|pay|allow|let|do|deal|part|ally)(?:e|ing)?"
    r"|not (?:for|worth)|(?:can|may) (?:keep|shove|stuff|stick)|keep (?:your|their|his|her)"
    r"|(?:spits?|laughs?|scoffs?) (?:on|upon|at)|get lost|forget it|(?:ill|well|to|gonna) pass"
    r"|^(?:no|nah|nope)(?! \w+ (?:is|are|was))|thumbs down|(?:no|nope|nah)$",
    "agree": rf"(?:is|are|looks?|seems?|sounds?|its|thats|all) (?:all )?{_GOOD}(?! but)"
    rf"|(?:happy|{_GOOD}|down|on board) (?:with|for)|acceptable|works$|go(?:es)? ahead|go on then"
    r"|(?:can|may) (?:have|build|go ahead)|allows?|permits?|(?:our|my) (?:permission|blessing)"
    r"|(?:put|push|let) (?:\w+ ){1,3}?through|green ?light|thumbs up|sign (?:me|us) up|sold$"
    r"|(?:is|are|its) (?:a go|on|yours|theirs)$|let (?:them|him|her) (?:build|have)|very well"
    r"|(?:ill|well|we|will|gladly|happily) take|^take|welcomes?|shakes? (?:on|hands)|yes$",
}
BARE: dict[AnswerVerb, frozenset[str]] = {
    "agree": words_of("yes yeah yea yep yup aye sure gladly absolutely sold"),
    "decline": words_of("no nope nah nay never"),
}


def _compiled(table: dict[AnswerVerb, str]) -> dict[AnswerVerb, re.Pattern[str]]:
    return {verb: re.compile(rf"(?<!\S)(?:{words})(?!\S)") for verb, words in table.items()}


PLAIN, HINTS = _compiled(_PLAIN), _compiled(_HINTS)
