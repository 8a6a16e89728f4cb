"""The five scales, and the numbers that the source fixes."""

from ...core import NATION, SETTLEMENT, Choice, Ref

SCALES = ("happiness", "confusion", "unity", "safety", "resources")
SCALE = Choice("scale", SCALES)
LOWEST, MIDDLE, HIGHEST = 0, 50, 100
BASE_DC = 10
SUBJECT = Ref("nation", *NATION.kinds, SETTLEMENT)
"""A nation or one settlement. A name that both have means the nation."""
