"""Cells typed as (row, column): '(2, 1), (2, 2)', or a Python or JSON list of them."""

import re
from collections.abc import Iterator

from life_core._cells import Bounds
from life_core._errors import PatternError, quoted
from life_core._formats.draft import SECOND_PATTERN, Draft, Source, check_digits, integer, plain
from life_core._formats.sheet import AMBIGUOUS
from life_core._space.cell_set import Builder, CellSet

#: An optional label, such as 'cells =' or 'Live cells:', up to the first bracket of the data.
OPENING = re.compile(
    r"(?:[^\W\d][\w ]{0,40}(?:\([a-z, ]{1,20}\))? ?[:=]\s*)?(?:(?:frozen)?set|(?:np\.)?array)?"
    r"(?=[(\[{][\s(\[{]*(?:[+-]?[0-9]|$|[)\]}]+$))",
    re.I,
)

_GROUP = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_PAIR = re.compile(r"\s*([+-]?[0-9]+)(?:\s*[,;]\s*|\s+)([+-]?[0-9]+)\s*,?\s*")
_BETWEEN = re.compile(r"\band\b|[\s,;.()\[\]{}\"]+", re.I)


def read(source: Source, draft: Draft, start: int) -> CellSet:
    check_digits(source)
    text = plain(source.starting_at(start).text).lstrip()
    opening = OPENING.match(text.partition("\n")[0].strip())
    text = re.sub(r"#.*|dtype=[\w.]+", "", text[opening.end() if opening else 0 :])
    builder, width, row = Builder(), None, 0
    for row, (line, group) in enumerate(_groups(text, start, draft)):
        if row == 0:
            width = len(_grid_row(group[1]))
        # Three or more 0s and 1s cannot be a cell, so the list is a grid of rows.
        if width and width > 2:
            digits = _grid_row(group[1])
            if len(digits) != width:
                raise PatternError(f"{quoted(group[0])} is not a row of {width} 0s and 1s.", line)
            builder.add_digits(row, 0, digits)
        elif pair := _PAIR.fullmatch(group[1]):
            builder.add(integer(pair[1], line), integer(pair[2], line))
        else:
            raise PatternError(f"{quoted(group[0])} is not a cell, such as (2, 1).", line)
    if width is None:
        raise PatternError("The list of cells is empty.", start)
    cells = builder.finish()
    if width == 2 and cells.population <= row and cells <= CellSet.filled(Bounds(0, 0, 2, 2)):
        raise PatternError(AMBIGUOUS, start)
    return cells


def _grid_row(text: str) -> str:
    """The digits of '0, 1, 0' or '0. 1. 0.'; empty for anything else."""
    fields = re.findall(r"[^\s,;]+", text)
    states = all(field in ("0", "1", "0.", "1.", "0.0", "1.0") for field in fields)
    return "".join(field[0] for field in fields) if states else ""


def _groups(text: str, line: int, draft: Draft) -> Iterator[tuple[int, re.Match[str]]]:
    """The innermost brackets, with their lines. Only punctuation may lie between them."""
    end = 0
    for group in _GROUP.finditer(text):
        if not group[1].strip():
            continue
        between = text[end : group.start()]
        if _BETWEEN.sub("", between):
            if end and re.search(r"\n[ \t]*\n", between) and not re.search(r"[0-9]", between):
                draft.warn(SECOND_PATTERN)
                return
            raise _stray(between, line)
        line += between.count("\n")
        yield line, group
        line += group[0].count("\n")
        end = group.end()
    rest = text[end:]
    if _BETWEEN.sub("", rest.partition("\n")[0]) or re.search(r"[(\[{]\s*[+-]?[0-9]", rest):
        raise _stray(rest, line)
    if stray := _BETWEEN.sub("", rest):
        if not stray[0].isalpha():
            raise _stray(rest, line)
        draft.warn("The text after the list was left out.")
    elif sum(map(text.count, "([{")) > sum(map(text.count, ")]}")):
        draft.warn("A bracket is never closed, so the end of the list may be missing.")


def _stray(text: str, line: int) -> PatternError:
    shown = text.lstrip(" \t\n,;)]}")
    line += text.count("\n", 0, len(text) - len(shown))
    return PatternError(
        f"{quoted(shown.partition(chr(10))[0])} is not a cell, such as (2, 1).", line
    )
