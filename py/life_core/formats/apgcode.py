"""Catagolue's apgcodes, such as xq4_153: strips of five rows, one character to a column."""

import re

from life_core._errors import PatternError
from life_core.formats.metadata import SECOND_PATTERN, Metadata
from life_core.formats.source import Source, check_population
from life_core.space import Builder, CellSet
from life_core.text import quoted

#: As a word, or within the address of a Catagolue page, which adds the rule.
CODE = re.compile(
    r"(?<![^\s:/(])((?:x[spq][0-9]+|yl[0-9]+|ov|zz)_[^\s/,;)]*)(?:/([^\s/?#]*))?", re.I
)

_COLUMN_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_STRIP_ROWS = 5
_ROWS = [
    str.maketrans(_COLUMN_DIGITS, "".join(str(column >> row & 1) for column in range(32)))
    for row in range(_STRIP_ROWS)
]


def read(source: Source, metadata: Metadata, start: int) -> CellSet:
    lines = source.starting_at(start).lines()
    first = next(lines).text
    found = CODE.search(first)
    assert found is not None
    if CODE.search(first, found.end()) or any(CODE.search(line.text) for line in lines):
        metadata.warn(SECOND_PATTERN)
    code = found[1].lower().rstrip(".,;")
    prefix, _, body = code.partition("_")
    if not prefix.startswith("x"):
        raise PatternError(f"The apgcode {quoted(code)} names a pattern but holds no cells.", start)
    if not re.fullmatch(r"[0-9a-z]+", body) or (len(body) - len(body.rstrip("y"))) % 2:
        raise PatternError(f"The apgcode {quoted(code)} is cut short or misspelled.", start)
    if found[2]:
        metadata.name_rule(found[2], start)
    metadata.name = code
    cells = _decode(body, start)
    if prefix.startswith("xs") and prefix[2:].lstrip("0") != str(cells.population).lstrip("0"):
        raise PatternError(
            f"The apgcode {quoted(code)} holds {cells.population} cells, not what its start says.",
            start,
        )
    return cells


def _decode(body: str, line: int) -> CellSet:
    columns = re.sub("y.", "", body)
    check_population(
        sum(columns.count(digit) * value.bit_count() for value, digit in enumerate(_COLUMN_DIGITS)),
        line,
    )
    builder, top, column = Builder(), 0, 0
    for piece in re.finditer(r"y.|[wxz]|[0-9a-v]+", body):
        text = piece[0]
        if text == "z":
            top, column = top + _STRIP_ROWS, 0
        elif text[0] in "wxy":
            column += {"w": 2, "x": 3}.get(text) or 4 + int(text[1], 36)
        else:
            for row, table in enumerate(_ROWS, top):
                builder.add_digits(row, column, text.translate(table))
            column += len(text)
    return builder.finish()
