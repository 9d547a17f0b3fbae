"""Converts between the store's nodes and a CellSet's, whose leaves are tiles of 64 x 64."""

from life_core.engines.hashlife.kernel.layout import (
    BATCH,
    EMPTY,
    LEAF_LEVEL,
    NODE_RECORDS,
    PATH,
    TILE_RECORDS,
    TILES,
    Leaf,
    Node,
    state,
)
from life_core.engines.hashlife.kernel.nodes import (
    has_room,
    is_stamped,
    join,
    leaf,
    quadrant,
    unstamped_quadrant,
)
from life_core.space import tiles
from life_core.wasm import Shorts, Struct, Words, compiled

# Between imports the path is free, and a leaf is put together there.
_SCRATCH = Leaf(PATH)


class _NodeRecord(Struct):
    node: Node
    nw: Node
    ne: Node
    sw: Node
    se: Node


class _TileRecord(Struct):
    node: Node
    population: int


def _rows_of(record: Leaf) -> Shorts:
    return Shorts(record.address + Leaf.OFFSETS["top"])


def _corner(address: int, index: int, level: int) -> int:
    """Returns where a quadrant starts within a tile, for a square of this level."""
    return address + ((index >> 1) * tiles.SIDE + (index & 1) << level - 1 >> 3)


@compiled
def import_tiles() -> bool:
    while state.cursor < state.tile_count:
        if not has_room():
            return False
        node = _read_square(TILES + state.cursor * tiles.BYTES, tiles.LEVEL)
        _TileRecord(TILE_RECORDS + state.cursor * _TileRecord.SIZE).node = node
        node.stamp = state.stamp
        state.cursor += 1
    return True


@compiled
def import_nodes() -> bool:
    while state.cursor < state.node_count:
        if not has_room():
            return False
        record = _NodeRecord(NODE_RECORDS + state.cursor * _NodeRecord.SIZE)
        record.node = join(record.nw, record.ne, record.sw, record.se, state.import_level)
        record.node.stamp = state.stamp
        state.cursor += 1
    return True


@compiled
def _read_square(address: int, level: int) -> Node:
    if level == LEAF_LEVEL:
        for row in range(16):
            _rows_of(_SCRATCH)[row] = Shorts(address)[4 * row]
        return leaf(_SCRATCH.top, _SCRATCH.bottom)
    nw = _read_square(_corner(address, 0, level), level - 1)
    ne = _read_square(_corner(address, 1, level), level - 1)
    sw = _read_square(_corner(address, 2, level), level - 1)
    se = _read_square(_corner(address, 3, level), level - 1)
    return join(nw, ne, sw, se, level)


@compiled
def export() -> bool:
    """Lists the root's nodes that Python does not have yet, children first, a batch at a time."""
    state.tile_count, state.node_count = 0, 0
    path, depth = Words(PATH), int(not is_stamped(state.root))
    path[0] = state.root.address
    while depth and max(state.tile_count, state.node_count) < BATCH:
        node = Node(path[depth - 1])
        child = EMPTY if node.level == tiles.LEVEL else unstamped_quadrant(node)
        if child:
            path[depth] = child.address
            depth += 1
        else:
            _list(node)
            node.stamp = state.stamp
            depth -= 1
    return depth == 0


@compiled
def _list(node: Node) -> None:
    if node.level == tiles.LEVEL:
        tile = _TileRecord(TILE_RECORDS + state.tile_count * _TileRecord.SIZE)
        tile.node = node
        tile.population = _write_square(node, TILES + state.tile_count * tiles.BYTES, tiles.LEVEL)
        state.tile_count += 1
    else:
        record = _NodeRecord(NODE_RECORDS + state.node_count * _NodeRecord.SIZE)
        record.node = node
        record.nw, record.ne, record.sw, record.se = node.nw, node.ne, node.sw, node.se
        state.node_count += 1


@compiled
def _write_square(node: Node, address: int, level: int) -> int:
    """Returns the square's population."""
    population = 0
    if level == LEAF_LEVEL:
        for row in range(16):
            cells = _rows_of(Leaf(node.address))[row]
            Shorts(address)[4 * row] = cells
            population += cells.bit_count()
    else:
        for index in range(4):
            corner = _corner(address, index, level)
            population += _write_square(quadrant(node, index), corner, level - 1)
    return population
