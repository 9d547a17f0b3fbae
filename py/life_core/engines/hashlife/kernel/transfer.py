"""Converts between the store's nodes and a CellSet's, whose leaves are tiles of 64 x 64."""

from life_core.engines.hashlife.kernel.layout import (
    BATCH,
    EMPTY,
    NODE_RECORDS,
    PATH,
    TILE_RECORDS,
    TILES,
    Node,
    state,
)
from life_core.engines.hashlife.kernel.leaves import Leaves
from life_core.engines.hashlife.kernel.nodes import (
    has_room,
    is_stamped,
    join,
    unstamped_quadrant,
)
from life_core.space import tiles
from life_core.wasm import Struct, Words, compiled


class _NodeRecord(Struct):
    node: Node
    nw: Node
    ne: Node
    sw: Node
    se: Node


class _TileRecord(Struct):
    node: Node
    population: int


@compiled
def import_tiles(leaves: Leaves) -> bool:
    while state.cursor < state.tile_count:
        if not has_room():
            return False
        node = leaves.read_tile(TILES + state.cursor * leaves.depth * tiles.BYTES)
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
def export(leaves: Leaves) -> bool:
    """Lists the root's nodes that Python does not have yet, children first, a batch at a time."""
    state.tile_count, state.node_count = 0, 0
    path, depth = Words(PATH), int(not is_stamped(state.root))
    path[0] = state.root.address
    while depth and state.tile_count < BATCH // leaves.depth and state.node_count < BATCH:
        node = Node(path[depth - 1])
        child = EMPTY if node.level == tiles.LEVEL else unstamped_quadrant(node)
        if child:
            path[depth] = child.address
            depth += 1
        else:
            _list(node, leaves)
            node.stamp = state.stamp
            depth -= 1
    return depth == 0


@compiled
def _list(node: Node, leaves: Leaves) -> None:
    if node.level == tiles.LEVEL:
        tile = _TileRecord(TILE_RECORDS + state.tile_count * _TileRecord.SIZE)
        tile.node = node
        tile.population = leaves.write_tile(
            node, TILES + state.tile_count * leaves.depth * tiles.BYTES
        )
        state.tile_count += 1
    else:
        record = _NodeRecord(NODE_RECORDS + state.node_count * _NodeRecord.SIZE)
        record.node = node
        record.nw, record.ne, record.sw, record.se = node.nw, node.ne, node.sw, node.se
        state.node_count += 1
