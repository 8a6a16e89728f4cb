"""The small words of English, sorted by the part that they play in a message."""


def words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = words_of("a an the my our another some this that these those its his her their your")
DEFINITE = words_of("the my our your their that his her")
MODIFIERS = words_of(
    "new more extra additional own brand fresh other further whole entire old local"
)
PREPOSITIONS = words_of(
    "in at to into onto on upon from for with of by toward towards against between near via "
    "using until over within inside around across through under outside beside along off @ per "
    "among amid beyond behind beneath below above"
)
LANDMARKS = words_of(
    "near beside by under beneath below above beyond behind outside toward towards"
)
"""These may name what a place lies close to, and not what it is."""
PARTICLES = words_of("up down back off on over out away in go")
SPEAKERS = words_of("i we im ill id well wed ive lets let me us")
OTHERS = words_of("they theyll theyre you youll someone somebody everyone anyone whoever")
PRONOUNS = words_of("it there them here him")
BEING = words_of("be is are am being been get gets")
STATING = words_of("is are was were isnt arent has had costs seems looks sounds sucks went did")
MODALS = words_of("will shall must should would gonna wanna gotta please now hereby also then just")
WISHES = words_of(
    "want wants like love wish wishes need needs going time order orders ordered command commands "
    "decree decrees decreed decide decides decided choose chooses vote votes voted resolve "
    "resolves "
    "resolved try tries trying attempt tell tells instruct instructs direct directs have let lets "
    "is are agree agrees ready begin begins start starts move moves launch launches propose "
    "proposes make makes do use uses spend spends pay pays out forth offer offers authorise "
    "authorize authorises authorizes approve approves call calls declare declares bids happy glad "
    "learn learns"
)
CHATTER = words_of(
    "please thanks thank thx ty tysm cheers ok okay k kk alright right hi hey hiya hello yo oh ooh "
    "uhh umm erm thereupon "
    "ah um uh hmm lol lmao haha omg btw anyway anyways so well actually just also too again then "
    "now today immediately asap first firstly second next finally lastly sorry dm gm yeah yes yep "
    "sure fine cool great guess think kindly really definitely simply instead hereby formally "
    "officially quickly dear friend friends mate man yolo ooc ic oops edit ps and but plus still "
    "turn month round moon cycle season week order orders action actions all both each as x go "
    "ahead "
    "can could may one time usual once course do forthwith henceforth straight"
)
SMALL = ARTICLES | MODIFIERS | PREPOSITIONS | PARTICLES | SPEAKERS | PRONOUNS | MODALS | BEING
FILLER = SMALL | CHATTER | words_of(
    "you want wants like wish need going try trying attempt have start begin he she itself "
    "ourselves myself id gimme lemme imma either mean meant decree decrees command commands"
)  # fmt: skip

HEADINGS = words_of(
    "orders construction edicts directive decree military diplomacy economy trade building "
    "buildings builds total cost crown royal plan moves summary year day left remaining rp speaks "
    "says following follows heres"
)

NEGATIONS = words_of(
    "not dont doesnt didnt wont wouldnt cant cannot couldnt shouldnt never no neither nor nobody "
    "none nothing isnt arent aint havent hasnt shant refuse refuses stop cancel forget scratch "
    "without avoid forbid forbids nevermind nvm postpone delay skip undo unable"
)
EXCLUDING = words_of("not no never without than except nor")
"""After the verb, what follows one of these is what the player does not want."""
REASONS = words_of(
    "so because cause cuz coz bc since which who that where while case before as lest for"
)
"""After the verb, what follows one of these may be only the reason for the order."""
JOINERS = words_of("and then but also so plus or while because meanwhile")
ASKING = words_of(
    "what whats how hows why when where wheres which who whos whether wondering wonder"
)
AUXILIARIES = words_of(
    "do does did is are am was were should would will has have shall can could may"
)
LOWERING = words_of("lower reduce cut drop decrease ease slash down fewer less")
MONTHS = words_of("month months turn turns round rounds moon moons cycle cycles")

# These are near enough to a word of some game to be taken for a slip in typing it.
ORDINARY = words_of(
    "spit rain lean heard head hear here read real rest rise rose sent seed send sell tell fell "
    "fill "
    "full fall form from fort four hour your mind mean meant mile more most much must near once "
    "only over part past plan play pray same save seem seen ship shop side sign slow some soon "
    "star stay step sure talk team than them thin told took town trap tree true tuning very wait "
    "walk want warm wear went were wife wild wind wine word work year being bring thing think "
    "thought though through should could would might night right fight light their there these "
    "those where while whole world worth other after again about above broke spread steal stole "
    "story store sorry party people person pretty really reason secret letter matter better "
    "little battle castle cattle settle nation notion motion market marked marry master murder "
    "border bother brother mother father rather gather winter summer spring autumn prince price "
    "plant plans place peace poison prison rumour rumor scout spies troll water later waiting "
    "writing riding hiding housing hunting paying saying saving having making taking talking "
    "telling selling asking looking working lose lost last least late hate fate gate hero held "
    "hold cold gold good food wood mood mining dining morning warning wedding reading leading "
    "whenever wherever whichever however"
)

EFFORTS = words_of(
    "send sends leave leaves go goes set sets march marches ride rides depart departs gather "
    "gathers toil toils labour labours labor work works arrive arrives summon summons dispatch "
    "dispatches venture ventures head heads put puts assign assigns come comes travel travels"
)
"""What people do in order to carry out an order, as in "we send masons to build a wall"."""
INTRIGUE = words_of(
    "spy spies assassin assassins bribe bribes convince persuade trick agent agents disguised "
    "saboteur saboteurs thief thieves remind forgot forget how enough afford much"
)
"""Before a verb, these make it a plot or a remark that is for the DM to read."""
ABSTRACT = words_of(
    "rules rule trust relations relationship game sheet reputation support case patience lesson "
    "bug mistake error friendship confidence morale hype everything anything something stuff "
    "things thing truth whether what why more better character alliance bridges"
)
"""These are never part of a new name that is written in lower case."""

COMMON = FILLER | NEGATIONS | ORDINARY | ASKING | STATING | WISHES | OTHERS | REASONS | AUXILIARIES
"""These are taken neither for a slip in typing a name, nor for a nickname."""
COMMON |= EFFORTS | INTRIGUE | ABSTRACT

_IRREGULAR = {
    "build": "built", "send": "sent", "sell": "sold", "buy": "bought", "pay": "paid",
    "give": "given gave", "take": "taken took", "make": "made", "tear": "torn tore",
    "bring": "brought", "teach": "taught", "grow": "grown grew", "hold": "held", "lend": "lent",
    "burn": "burnt burned", "break": "broken broke", "repay": "repaid", "dig": "dug",
    "sink": "sunk sank",
    "spend": "spent", "lay": "laid", "throw": "thrown threw", "fight": "fought", "feed": "fed",
    "begin": "begun began", "strike": "struck", "withdraw": "withdrawn withdrew", "get": "got",
    "learn": "learnt learned", "put": "", "set": "", "cut": "", "shut": "", "go": "went",
}  # fmt: skip


def inflections(verb: str) -> list[tuple[str, str]]:
    """Each form of a verb, with its tense: plain, ing or past."""
    root = verb.removesuffix("e")
    roots = [root, root + root[-1]] if len(verb) < 7 and root == verb else [root]
    regular = [f"{each}ed" for each in roots] + [verb[:-1] + "ied"] * verb.endswith("y")
    past = _IRREGULAR[verb].split() if verb in _IRREGULAR else regular
    return [(verb, "plain"), *((f"{r}ing", "ing") for r in roots), *((p, "past") for p in past)]
