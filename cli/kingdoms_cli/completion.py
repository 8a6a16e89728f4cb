"""Tab completion for bash, which puts whatever it is offered on the line unquoted.

zsh and fish do their own quoting.
"""

import os
import re

from click.shell_completion import BashComplete, CompletionItem


class QuotingBash(BashComplete):
    def format_completion(self, item: CompletionItem) -> str:
        # The script parts the words with newlines, and the one being typed keeps its quote.
        words = os.environ["COMP_WORDS"].split("\n")[int(os.environ["COMP_CWORD"]) :]
        quoted = _quoted(item.value, opening=words[0][:1] if words else "")
        # It takes each line with `read`, which removes one level of backslashes.
        return f"{item.type}," + quoted.replace("\\", "\\\\")


def _quoted(name: str, opening: str) -> str:
    if opening == "'":
        return name.replace("'", "'\\''")
    if opening == '"':
        return re.sub(r'["\\$`]', r"\\\g<0>", name).replace("!", '"\\!"')
    return re.sub(r"[^\w@%+=:,./\x80-\U0010ffff-]", r"\\\g<0>", name)
