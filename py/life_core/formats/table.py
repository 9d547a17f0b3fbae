"""A table of cells whose heading names the coordinates among other columns: 'id,x,y,alive'."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from life_core._errors import PatternError
from life_core.formats import spreadsheet
from life_core.formats.metadata import Metadata
from life_core.formats.source import Line, Source, integer, plain
from life_core.space import Builder, CellSet
from life_core.text import quoted

_STATE_NAMES = ("alive", "live", "is_alive", "state", "value")


class Columns(NamedTuple):
    delimiter: str
    names: list[str]
    row: int
    column: int
    state: int | None


def columns_of(heading: Line) -> Columns | None:
    """None unless the line is such a heading. Two columns alone are a `sheet`."""
    delimiter = spreadsheet.delimiter_of(heading.raw) if len(heading.raw) < 2000 else None
    if delimiter is None:
        return None
    names = next(_records(Source(heading.raw), delimiter))[1]
    for row, column in spreadsheet.COORDINATE_NAMES:
        if row in names and column in names and any(names[2:]):
            state = next((names.index(name) for name in _STATE_NAMES if name in names), None)
            return Columns(delimiter, names, names.index(row), names.index(column), state)
    return None


def read(source: Source, metadata: Metadata, start: int) -> CellSet:
    body = source.starting_at(start)
    columns = columns_of(next(body.lines()))
    assert columns is not None
    records = _records(body, columns.delimiter)
    next(records)
    used = [at for at in (columns.row, columns.column, columns.state) if at is not None]
    # A column that was left out is worth a warning if it could have held the states.
    could_be_states = {at for at, name in enumerate(columns.names) if name and at not in used}
    builder = Builder()
    for line, fields in records:
        if not any(fields) or fields[0].startswith("# "):
            continue
        if len(fields) == 1 and all(len(later) < 2 for _, later in records):
            metadata.warn(f"The text from line {line} on holds no cells, and was left out.")
            break
        fields += [""] * (len(columns.names) - len(fields))
        cell = (
            integer(fields[columns.row], line),
            integer(fields[columns.column], line),
        )
        if columns.state is None or _is_alive(fields[columns.state], line):
            builder.add(*cell)
        could_be_states = {
            at for at in could_be_states if fields[at] and fields[at] in spreadsheet.STATES
        }
    for at in sorted(could_be_states):
        metadata.warn(
            f"The column {quoted(columns.names[at])} was left out: every row is a live cell."
        )
    return builder.finish()


def _records(source: Source, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yields each row's line and fields. A quoted field may hold several lines."""
    reader = csv.reader((plain(line.raw).lower() for line in source.lines()), delimiter=delimiter)
    try:
        for fields in reader:
            line = source.first_line + reader.line_num - 1
            yield line, [spreadsheet.whole(field.strip()) for field in fields]
    except csv.Error:
        raise PatternError("A field is too long, or its quote is never closed.") from None


def _is_alive(field: str, line: int) -> bool:
    state = {"alive": "1", "yes": "1", "dead": "0", "no": "0", **spreadsheet.STATES}.get(field)
    if state is None:
        raise PatternError(f"{quoted(field)} is neither 0 (dead) nor 1 (alive).", line)
    return state == "1"
