"""LifeViewer's [[ ... ]] comments. Only a few plain settings are read, and nothing is run."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,9})?(?:/[1-9][0-9]{0,8})?")
_WORD = re.compile(r'"[^"]*"|\S+')
# What follows these is for later in a scripted show, and is not the opening view.
_LATER = ("T", "PAUSE", "POI", "POIT")
_LONGEST = 100_000
_USUAL_STEPS_A_SECOND = 60


class ViewerSettings(NamedTuple):
    pixels_per_cell: float | None = None
    #: The camera's center, in rows and columns from the middle of the pattern.
    offset: tuple[int, int] | None = None
    generations_a_second: float | None = None


def settings_in(comments: Iterable[str]) -> ViewerSettings:
    blocks = " ".join(comments)[:_LONGEST].split("[[")[1:]
    words = _WORD.findall(" ".join(block.partition("]]")[0] for block in blocks if "]]" in block))
    values: dict[str, float] = {}
    for word, following in pairwise(words):
        if (word in _LATER and _NUMBER.fullmatch(following)) or word == "POI":
            break
        if _NUMBER.fullmatch(following):
            number, _, divisor = following.partition("/")
            values["ZOOM" if word == "Z" else word] = float(number) / int(divisor or 1)
    zoom, speed = values.get("ZOOM"), None
    if "GPS" in values or "STEP" in values:
        speed = values.get("GPS", _USUAL_STEPS_A_SECOND) * values.get("STEP", 1)
    has_offset = "X" in values or "Y" in values
    return ViewerSettings(
        # A negative zoom is so many cells to a pixel.
        (zoom if zoom > 0 else -1 / zoom) if zoom else None,
        (round(values.get("Y", 0)), round(values.get("X", 0))) if has_offset else None,
        speed if speed and speed > 0 else None,
    )
