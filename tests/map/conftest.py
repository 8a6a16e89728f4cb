import random
from io import BytesIO

import pytest
from PIL import Image


def picture(size=(60, 40), format="PNG", seed=0, **options):
    """A file of noise, which does not compress."""
    dots = random.Random(seed).randbytes(size[0] * size[1] * 3)
    Image.frombytes("RGB", size, dots).save(file := BytesIO(), format, **options)
    return BytesIO(file.getvalue())


@pytest.fixture
def mapped(realm):
    """A holds A and Dun, and has a battalion. Zembla holds Zembla."""
    return realm.given("""
        rule A --add "settlement Dun, forest" --why gift
        rule A --add barracks --why gift
        locate A 10 20
        locate Dun 30.5 40
        locate Zembla 80 70
    """)
