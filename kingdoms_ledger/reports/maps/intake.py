"""Checking the DM's picture, and making the copy of it that the ledger keeps."""

import warnings
from io import BytesIO
from typing import IO

from PIL import Image, ImageOps, UnidentifiedImageError

from ...core.basics.errors import Refused
from .layout import PARCHMENT

MOST_BYTES = 15 * 2**20
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 2_400
"""A larger picture is scaled down, since every player's phone and every chronicle must load it."""
_SMALLER = "Save a smaller copy from your map's program, and use that."


def cleaned(file: IO[bytes]) -> tuple[bytes, int, int]:
    """Return the picture as WebP, upright and with no metadata, and its width and height."""
    if len(given := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise Refused(f"That file is over the limit of {MOST_BYTES >> 20} MB. {_SMALLER}")
    try:
        # Pillow warns of a huge picture or of odd metadata, and we refuse one and drop the other.
        with warnings.catch_warnings(action="ignore"):
            picture = _upright(given)
    except Image.DecompressionBombError:
        limit = f"{MOST_PIXELS // 10**6} million pixels"
        raise Refused(f"That picture is over the limit of {limit}. {_SMALLER}") from None
    except UnidentifiedImageError:
        raise Refused("That file is not a PNG, JPEG or WebP picture. Save it as one.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refused("That picture is damaged or cut short. Save it again.") from None
    # Only the dots are copied to the new picture, so no comment, place or thumbnail survives.
    plain, kept = Image.new("RGB", picture.size, PARCHMENT), BytesIO()
    plain.paste(picture, mask=picture)
    plain.save(kept, "WEBP", quality=90, method=2)
    return kept.getvalue(), plain.width, plain.height


def _upright(given: bytes) -> Image.Image:
    opened = Image.open(BytesIO(given), formats=("PNG", "JPEG", "WEBP"))  # reads only the header
    if opened.width * opened.height > MOST_PIXELS:
        raise Image.DecompressionBombError
    picture = ImageOps.exif_transpose(opened)
    if picture.mode == "I;16":  # converting it directly would turn all but the darkest greys white
        picture = picture.point(lambda grey: grey / 256)
    picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return picture
