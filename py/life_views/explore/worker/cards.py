"""The library as it is shown: a card for each entry, and its animation."""

from functools import reduce
from itertools import count

from life_core import Bounds, CellSet, Universe, WasmHost, library
from life_core.render import outline
from life_views.explore.protocol import Card, Preview

_MOST_FRAMES, _MOST_DOTS = 48, 160
# For the kinds that do not simply repeat: the generations to show.
_LENGTHS = {
    "Breeder": 64,
    "Spacefiller": 48,
    "Reflector": 240,
    "Conduit": 96,
    "Methuselah": 48,
    "Replicator": 48,
}
_EMITTERS, _ROOM_FOR_OUTPUT = ("Gun", "Puffer", "Rake"), 10


def cards() -> list[Card]:
    groups = {**library.GROUPS, library.CATALOG_GROUP: library.catalog_entries()}
    return [_card(entry, group) for group, entries in groups.items() for entry in entries]


def _card(entry: library.Entry, group: str) -> Card:
    cells = entry.pattern.cells
    assert cells.bounds is not None
    size, (path,) = _drawn([cells], cells.bounds)
    about = entry.name, entry.kind, entry.facts, entry.description
    return Card(*about, size, path, entry.credit, group)


def preview(entry: library.Entry, wasm: WasmHost | None) -> Preview:
    """Whatever has a period is shown for exactly one, following it if it moves."""
    length = _LENGTHS.get(entry.kind, entry.generations)
    stride = next(n for n in count(1) if length % n == 0 and length // n <= _MOST_FRAMES)
    universe, frames = Universe(entry.pattern, wasm=wasm), []
    start = universe.bounds
    assert start is not None
    # A switch engine, which moves diagonally, is far larger than its seed.
    room = 6 * _ROOM_FOR_OUTPUT if all(entry.travel) else _ROOM_FOR_OUTPUT
    if entry.kind in _EMITTERS:
        universe.advance(-(-2000 // length) * length)
    for _ in range(length // stride):
        down, across = (-(universe.generation * n // entry.generations) for n in entry.travel)
        cells = universe.snapshot().cells
        if entry.kind in (*_EMITTERS, "Reflector"):
            cells = cells.window(start.grown(room).moved(-down, -across))
        frames.append(cells.moved(down, across))
        universe.advance(stride)
    return _drawn(frames, reduce(Bounds.union, filter(None, (each.bounds for each in frames))))


def _drawn(frames: list[CellSet], box: Bounds) -> Preview:
    zoom = ((max(box.height, box.width) - 1) // _MOST_DOTS).bit_length()
    top, left = box.top >> zoom, box.left >> zoom
    dots = Bounds(top, left, -(-box.bottom >> zoom) - top, -(-box.right >> zoom) - left)
    paths = (outline((each.window(dots, zoom) if zoom else each).runs(), dots) for each in frames)
    return Preview(dots[2:], tuple(paths))
