"""The base of every verb, whether it records or only answers."""

from typing import ClassVar

from msgspec import Struct

from ..model.events import STORED


class Command(Struct, **STORED):
    """Each field is Annotated with an Arg, an Opt or a Flag. The docstring is the help."""

    verb: ClassVar[str]
    example: ClassVar[str]
