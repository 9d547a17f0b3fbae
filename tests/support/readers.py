"""Everything that reads outside data, as functions of bytes. Only a LifeError may come of them."""

import re
import zlib
from pathlib import Path

from life_core import Rule, decide, read_pattern, write_pattern
from life_core.counts import read_cell, read_count
from life_core.formats import from_link
from life_core.inspector import from_fragment
from life_core.picture import read_header
from life_views.explore.page import forms
from life_views.explore.storage import entries, records
from life_views.learn import lesson_at

_STORED = Path(__file__).parents[1] / "core" / "stored"
_ENTRY = (_STORED / "entry-1.json").read_bytes().strip()
_RECORD = zlib.decompress((_STORED / "board-1.bin").read_bytes().partition(b"\n")[2])


def _text(data):
    return data.decode(errors="replace")


def _use(pattern):
    """What was read must also be fit to count and to write."""
    assert bool(pattern.cells.population) == bool(pattern.cells.bounds)
    if pattern.cells.population < 200:
        assert read_pattern(write_pattern(pattern, "macrocell")).cells == pattern.cells


def pattern(data):
    _use(read_pattern(data))


def rule(data):
    found = Rule.parse(_text(data))
    assert Rule.parse(str(found)) == found
    decide((0, 0), {(0, 1)}, found)


def inspector_link(data):
    assert from_fragment(_text(data)).population <= 25


def learn_link(data):
    lesson_at(_text(data))


def explore_link(data):
    _use(from_link(_text(data)))


def record(data):
    """Packed here, since no mutation would get past the checksum."""
    board = records.from_record(b"life-inspector board 1\n" + zlib.compress(data))
    _use(board.now)
    assert records.from_record(records.to_record(board)).now == board.now


def entry(data):
    if saved := entries.from_entry(_text(data)):
        assert entries.from_entry(entries.to_entry(saved)) == saved


def stored_value(data):
    """Replaces one value of a good entry or record, since the JSON parser shows no coverage."""
    reader, good = (entry, _ENTRY) if data[:1] < b"\x80" else (record, _RECORD)
    values = list(re.finditer(rb'(?<=": )(?:"[^"]*"|[\w.]+|\[.*?\])', good.partition(b"\n")[0]))
    start, end = values[sum(data[:1]) % len(values)].span()
    reader(good[:start] + data[1:] + good[end:])


def picture_header(data):
    read_header(data)


def typed(data):
    (read_count, read_cell, forms.read_percent)[len(data) % 3](_text(data))


READERS = {
    each.__name__: each
    for each in (
        *(pattern, rule, inspector_link, learn_link, explore_link),
        *(record, entry, stored_value, picture_header, typed),
    )
}
