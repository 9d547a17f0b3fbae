"""A StateMap as a single quadtree, whose leaves hold the tiles of all planes, one after another."""

from functools import reduce
from operator import or_

from life_core.space import tiles, tree
from life_core.space.cell_set import from_tree, tree_of
from life_core.space.state_map import StateMap
from life_core.space.tree import EMPTY, LEAF_LEVEL, Node

_Planes = tuple[Node, ...]


def stacked_leaf(content: bytes) -> Node:
    return tree.leaf(content) if content.strip(b"\0") else EMPTY


class Stacker:
    """Converts both ways. It remembers the nodes that it has seen, so sharing is kept."""

    def __init__(self, depth: int) -> None:
        #: The number of planes.
        self.depth = depth
        self._stacks: dict[_Planes, Node] = {(EMPTY,) * depth: EMPTY}
        self._planes: dict[Node, _Planes] = {EMPTY: (EMPTY,) * (depth + 1)}

    def stack(self, states: StateMap) -> tuple[Node, int]:
        """Returns the root and its level."""
        trees = [tree_of(plane) for plane in states.planes]
        if self.depth == 1:
            return trees[0]
        level = max(level for _, level in trees)
        roots = (tree.widened(root, own, level) for root, own in trees)
        return self._stacked((*roots, *[EMPTY] * (self.depth - len(trees))), level), level

    def unstack(self, root: Node, level: int) -> StateMap:
        tree.allow_depth(level)
        if self.depth == 1:
            return StateMap(from_tree(root, level))
        *planes, occupied = (from_tree(each, level) for each in self._split(root, level))
        states = StateMap(*planes)
        if states.planes[1:]:
            # Made along with the planes, it costs only as much as the nodes that are new.
            states.occupied = occupied
        return states

    def _stacked(self, planes: _Planes, level: int) -> Node:
        node = self._stacks.get(planes)
        if node is None:
            if level == LEAF_LEVEL:
                node = tree.leaf(b"".join([each.tile for each in planes]))
            else:
                quadrants = zip(*[(n.nw, n.ne, n.sw, n.se) for n in planes], strict=True)
                node = Node(*[self._stacked(each, level - 1) for each in quadrants])
            self._stacks[planes] = node
        return node

    def _split(self, node: Node, level: int) -> _Planes:
        """Returns the node of each plane, and then that of all together."""
        planes = self._planes.get(node)
        if planes is None:
            if level == LEAF_LEVEL:
                starts = range(0, len(node.tile), tiles.BYTES)
                leaves = [tree.leaf(node.tile[at : at + tiles.BYTES]) for at in starts]
                planes = (*leaves, tree.leaf_of(reduce(or_, [leaf.bits for leaf in leaves])))
            else:
                parts = [self._split(n, level - 1) for n in (node.nw, node.ne, node.sw, node.se)]
                planes = tuple(map(tree.join, *parts))
            self._stacks[planes[:-1]], self._planes[node] = node, planes
        return planes
