"""Spelling a message for the command line. No other module of the library writes a flag."""

import re

from .messages import Call, ForCommandLine, ForDM, Message, Option, Placeholder

_PLAIN = re.compile(r"[\w.,=+%:/@-]+")
# A shell expands "!" from its history even inside double quotes, so `quote` escapes it outside.
_HISTORY = re.compile(r"(!{2,}|!(?=[^\s=]))")
END_OF_OPTIONS = "--"


def flag(name: str) -> str:
    """An option's name as it is typed."""
    return f"--{name}"


def spell(message: Message) -> str:
    """The message as the DM reads it in a terminal, and as JSON holds it."""
    match message:
        case tuple():
            return "".join(map(spell, message))
        case ForDM() | ForCommandLine():
            return spell(message.message)
        case Option():
            return " ".join(map(quote, _option_words(message)))
        case Placeholder():
            return message.word
        case Call():
            first = " ".join(map(quote, _call_words(message)))
            if message.takes_order:
                first += f" {END_OF_OPTIONS} {spell(message.takes_order)}"
            return " else ".join([first, *map(spell, message.otherwise)])
    return str(message)


def _option_words(option: Option) -> list[str]:
    value = [] if option.value is None else [str(option.value)]
    return [flag(option.name), *value]


def _call_words(call: Call) -> list[str]:
    arguments = list(map(str, call.arguments))
    options = [word for option in call.options for word in _option_words(option)]
    # An argument that starts with a dash would be read back as an option.
    if any(word.startswith(("--", "—", "–")) for word in arguments):
        return [call.verb, *options, END_OF_OPTIONS, *arguments]
    return [call.verb, *arguments, *options]


def quote(word: str) -> str:
    """Quote a word so that an orders file and a shell both read it literally, as one word."""
    if _PLAIN.fullmatch(word):
        return word
    first, *rest = _HISTORY.split(" ".join(word.splitlines()))
    written = _in_quotes(first)
    for marks, text in zip(rest[::2], rest[1::2], strict=True):
        written += marks.replace("!", "\\!") + (_in_quotes(text) if text else "")
    return written


def _in_quotes(text: str) -> str:
    return '"' + re.sub(r'["\\$`]', r"\\\g<0>", text) + '"'
