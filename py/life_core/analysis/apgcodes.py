"""Canonical apgcodes, and the names that people use for some of them."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from life_core.analysis.spaceships import normalized
from life_core.geometry import Cell
from life_core.rules import Rule

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
# Past this many cells over all phases, or this span, Catagolue's 'oversized' code is used.
_LARGEST, _WIDEST = 50_000, 400

#: Keyed by rule, because the same cells behave differently under another rule.
NAMES = {
    "Life": {
        "xs4_33": "block",
        "xs4_252": "tub",
        "xs5_253": "boat",
        "xs6_696": "beehive",
        "xs6_356": "ship",
        "xs6_25a4": "barge",
        "xs6_39c": "aircraft carrier",
        "xs6_bd": "snake",
        "xs7_2596": "loaf",
        "xs7_25ac": "long boat",
        "xs7_178c": "eater 1",
        "xs7_3lo": "long snake",
        "xs8_6996": "pond",
        "xs8_69ic": "mango",
        "xs8_25ak8": "long barge",
        "xs8_35ac": "long ship",
        "xs8_3pm": "shillelagh",
        "xs8_178k8": "tub with tail",
        "xs8_312ko": "canoe",
        "xs9_31ego": "integral sign",
        "xs9_4aar": "hat",
        "xs9_25ako": "very long boat",
        "xs9_178ko": "trans-boat with tail",
        "xs10_g8o652z01": "boat-tie",
        "xs10_35ako": "very long ship",
        "xs10_32qr": "block on table",
        "xs11_g0s453z11": "elevener",
        "xs12_g8o653z11": "ship-tie",
        "xs12_raar": "table on table",
        "xs14_g88m952z121": "half-bakery",
        "xs14_69bqic": "paperclip",
        "xs14_g88b96z123": "big s",
        "xs16_g88m996z1221": "bipond",
        "xs18_rhe0ehr": "dead spark coil",
        "xp2_7": "blinker",
        "xp2_7e": "toad",
        "xp2_318c": "beacon",
        "xp2_2a54": "clock",
        "xp2_31ago": "bipole",
        "xp2_rhewehr": "spark coil",
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "pulsar",
        "xp4_37bkic": "mold",
        "xp5_idiidiz01w1": "octagon 2",
        "xp8_gk2gb3z11": "figure eight",
        "xp8_4b23021eaz57840c4d2": "kok's galaxy",
        "xp14_j9d0d9j": "tumbler",
        "xp15_4r4z4r4": "pentadecathlon",
        "xp30_w33z8kqrqk8zzzx33": "queen bee shuttle",
        "xp46_033y133zzzckgsxsgkczz0cc": "twin bees shuttle",
        "xq7_3nw17862z6952": "loafer",
        "xq7_7dfxg88gxfd7zw123u2222u321": "weekender",
        "xq10_o5995ozes88sezw33": "copperhead",
        "xq4_153": "glider",
        "xq4_6frc": "lightweight spaceship",
        "xq4_27dee6": "middleweight spaceship",
        "xq4_27deee6": "heavyweight spaceship",
    },
    "Seeds": {"xq1_69": "moon"},
}


def name_of(code: str, rule: Rule) -> str | None:
    return NAMES.get(rule.name or "", {}).get(code)


def apgcode(phases: Sequence[frozenset[Cell]], moves: bool) -> str:
    """Returns the shortest code over all phases and orientations; ties go to the first in order."""
    if moves or len(phases) > 1:
        prefix = f"{'q' if moves else 'p'}{len(phases)}"
    else:
        prefix = f"s{len(phases[0])}"
    shapes = [normalized(cells) for cells in phases]
    if sum(map(len, shapes)) > _LARGEST or max(max(map(max, shape)) for shape in shapes) > _WIDEST:
        return f"ov_{prefix}"
    spellings = (
        _encode(normalized((down * cell[axis], across * cell[1 - axis]) for cell in shape))
        for shape in shapes
        for down, across, axis in product((1, -1), (1, -1), (0, 1))
    )
    return f"x{prefix}_{min(spellings, key=lambda text: (len(text), text))}"


def _encode(cells: Iterable[Cell]) -> str:
    strips: dict[int, dict[int, int]] = {}
    for row, column in cells:
        strip = strips.setdefault(row // 5, {})
        strip[column] = strip.get(column, 0) | 1 << row % 5
    texts = (
        "".join(_DIGITS[strip.get(column, 0)] for column in range(max(strip, default=-1) + 1))
        for strip in (strips.get(number, {}) for number in range(max(strips) + 1))
    )
    return re.sub("0{2,39}", lambda gap: _gap(len(gap[0])), "z".join(texts))


def _gap(length: int) -> str:
    return {2: "w", 3: "x"}.get(length) or f"y{_DIGITS[length - 4]}"
