"""Macrocell: Golly's quadtree, one node to a line. It is never expanded into cells."""

import re
from collections.abc import Iterator
from functools import cache

from life_core._errors import LimitError, PatternError
from life_core.formats.metadata import SECOND_PATTERN, Metadata, file_origin, hash_notes
from life_core.formats.source import Line, Source, integer
from life_core.limits import MAX_LEVEL
from life_core.pattern import Pattern
from life_core.space import (
    EMPTY,
    LEAF_LEVEL,
    Builder,
    CellSet,
    Node,
    from_tree,
    tiles,
    tree,
    tree_of,
)
from life_core.text import quoted

HEADER = re.compile(r"\[M2\]", re.I)

_PICTURE_LEVEL = 3
_PICTURE_SIDE = 8
_SYMBOLS = str.maketrans("01", ".*")
# Nearly every line is this, and needs no check of each number.
_PLAIN_NODE = re.compile("[0-9 ]{9,60}")
_TOO_DEEP = re.compile(r"^[ \t]*([0-9]{4,})[ \t]+[0-9]+[ \t]+[0-9]", re.MULTILINE)


class _Nodes:
    """The nodes read so far, by number.

    A node smaller than a tile is stored in a tile's top left.
    """

    def __init__(self) -> None:
        self.levels = [0]
        self.bits = [0]
        self.trees = [EMPTY]
        self.used = {0}

    def add(self, level: int, bits: int = 0, node: Node = EMPTY) -> None:
        if level == LEAF_LEVEL:
            bits, node = 0, tree.leaf_of(bits)
        self.levels.append(level)
        self.bits.append(bits)
        self.trees.append(node)

    def add_parent(self, level: int, children: list[int], line: int) -> None:
        levels, count = self.levels, len(self.levels)
        for child in children:
            if not 0 <= child < count:
                raise PatternError(f"Node {child} is used before it is defined.", line)
            if child and levels[child] != level - 1:
                raise PatternError(
                    f"Node {child} has level {levels[child]}, where {level - 1} is needed.", line
                )
        self.used.update(children)
        nw, ne, sw, se = children
        if level > LEAF_LEVEL:
            trees = self.trees
            self.add(level, node=tree.join(trees[nw], trees[ne], trees[sw], trees[se]))
        else:
            bits, side = self.bits, 1 << level - 1
            self.add(level, tiles.side_by_side(bits[nw], bits[ne], bits[sw], bits[se], side))

    def cells(self, down: int, across: int) -> CellSet:
        """Returns the last node, with its center at (down, across)."""
        level = self.levels[-1]
        if level > LEAF_LEVEL:
            return from_tree(self.trees[-1], level).moved(down, across)
        bits, half = self.bits[-1] or self.trees[-1].bits, (1 << level) // 2
        builder = Builder()
        for bit in range(bits.bit_length()):
            if bits >> bit & 1:
                builder.add(bit // tiles.SIDE - half + down, bit % tiles.SIDE - half + across)
        return builder.finish()


def read(source: Source, metadata: Metadata, start: int) -> CellSet:
    _check_depth(source)
    nodes = _Nodes()
    lines = source.lines()
    for line in lines:
        text = line.text
        if text.startswith("#"):
            _read_note(line, metadata)
        elif line.number < start or not text or (line.number == start and HEADER.match(text)):
            continue
        elif text[0] in ".*$":
            nodes.add(_PICTURE_LEVEL, _read_picture(line))
        elif text[0].isdigit():
            _read_node(line, nodes, metadata)
        elif HEADER.match(text):
            metadata.warn(SECOND_PATTERN)
            break
        elif len(nodes.levels) > 1 and not any(re.match(r"[.*$]|\d+ \d", on.text) for on in lines):
            metadata.warn(f"The text from line {line.number} on is no Macrocell, and was left out.")
        else:
            raise PatternError(f"{quoted(text)} is not a Macrocell node.", line.number)
    if len(nodes.used) + 1 < len(nodes.levels):
        metadata.warn("Some nodes are no part of the last one, so the file may be cut short.")
    down, across = file_origin(metadata.rule())
    # Golly's y axis points up internally, which puts the root's center one row lower.
    return nodes.cells(down + 1, across)


def _check_depth(source: Source) -> None:
    for found in _TOO_DEEP.finditer(source.text):
        if len(found[1]) > 4 or int(found[1]) > MAX_LEVEL:
            line = source.first_line + source.text.count("\n", 0, found.start())
            raise LimitError(f"The Macrocell is nested deeper than {MAX_LEVEL:,} levels.", line)


def _read_note(line: Line, metadata: Metadata) -> None:
    tag, value = line.text[:3].upper().strip(), line.text[2:].strip()
    if tag == "#R":
        metadata.name_rule(value, line.number)
        metadata.rule()
    elif tag == "#G":
        metadata.generation = integer(value.replace(",", ""), line.number)
    else:
        metadata.note(line)


def _read_picture(line: Line) -> int:
    rows = line.text.rstrip("$").split("$", _PICTURE_SIDE)
    try:
        if len(rows) <= _PICTURE_SIDE:
            return tiles.to_bits(b"".join(map(_picture_rows().__getitem__, rows)))
    except KeyError:
        pass
    raise PatternError('A leaf is at most 8 by 8 cells, in ".", "*" and "$".', line.number)


@cache
def _picture_rows() -> dict[str, bytes]:
    """Returns each spelling of a leaf's row, with that row of a tile."""
    rows = {"": 0}
    for column in range(_PICTURE_SIDE):
        shorter = [(text, bits) for text, bits in rows.items() if len(text) == column]
        rows |= {text + ".": bits for text, bits in shorter}
        rows |= {text + "*": bits | 1 << column for text, bits in shorter}
    return {text: bits.to_bytes(tiles.SIDE // 8, "little") for text, bits in rows.items()}


def _read_node(line: Line, nodes: _Nodes, metadata: Metadata) -> None:
    fields = line.text.split(maxsplit=5)
    if len(fields) != 5:
        raise PatternError("A node is five numbers: its level and four quadrants.", line.number)
    if _PLAIN_NODE.fullmatch(line.text):
        level, *children = map(int, fields)
    else:
        level, *children = (integer(field, line.number) for field in fields)
    if level < 1:
        raise PatternError("A node's level is at least 1.", line.number)
    if level > 1:
        nodes.add_parent(level, children, line.number)
        return
    if not all(0 <= state <= metadata.highest_state for state in children):
        raise PatternError("This pattern has more than two states.", line.number)
    if 6 in children:
        metadata.warn_of_walls()
    nw, ne, sw, se = (state % 2 for state in children)
    nodes.add(1, tiles.side_by_side(nw, ne, sw, se, 1))


def write(pattern: Pattern) -> Iterator[str]:
    yield "[M2] (Life Inspector)"
    yield f"#R {pattern.rule}"
    if pattern.generation:
        yield f"#G {pattern.generation}"
    yield from hash_notes(pattern)
    down, across = file_origin(pattern.rule)
    # Equal nodes have equal lines, so numbering the lines also shares the nodes.
    numbers: dict[str, int] = {}
    done = {EMPTY: 0}

    def numbered(line: str) -> int:
        return numbers.setdefault(line, len(numbers) + 1)

    def square(bits: int, level: int) -> int:
        side = 1 << level
        bits &= tiles.rectangle(0, 0, side, side)
        if not bits:
            return 0
        if level == _PICTURE_LEVEL:
            rows = (f"{row:b}"[::-1].rstrip("0") for row in tiles.to_tile(bits)[:64:8])
            return numbered("$".join(rows).rstrip("$").translate(_SYMBOLS) + "$")
        corners = (0, side // 2, tiles.SIDE * side // 2, (tiles.SIDE + 1) * side // 2)
        quadrants = [square(bits >> corner, level - 1) for corner in corners]
        return numbered(f"{level} {' '.join(map(str, quadrants))}")

    def visit(node: Node, level: int) -> int:
        if node not in done:
            if level == LEAF_LEVEL:
                done[node] = square(node.bits, level)
            else:
                nw, ne = visit(node.nw, level - 1), visit(node.ne, level - 1)
                sw, se = visit(node.sw, level - 1), visit(node.se, level - 1)
                done[node] = numbered(f"{level} {nw} {ne} {sw} {se}")
        return done[node]

    visit(*tree_of(pattern.cells.moved(-down - 1, -across)))
    yield from numbers
