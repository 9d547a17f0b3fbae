"""HashLife's cache: one node for each distinct square, and the known futures of squares."""

from collections import defaultdict

from life_core.space import EMPTY, LEAF_LEVEL, Node, tiles, tree

#: A square is keyed by its quadrants, so a square that is only stepped needs no node.
Square = tuple[Node, Node, Node, Node]

# Bytes on 64-bit CPython, with the table entries.
_NODE_BYTES, _LEAF_BYTES, _FUTURE_BYTES = 230, 700, 130


class Memo:
    def __init__(self) -> None:
        self._nodes = {(EMPTY, EMPTY, EMPTY, EMPTY): EMPTY}
        self._leaves = {tiles.BLANK: EMPTY}
        #: (level, generations) -> square -> its center that many generations later.
        self.futures: defaultdict[tuple[int, int], dict[Square, Node]] = defaultdict(
            lambda: {(EMPTY, EMPTY, EMPTY, EMPTY): EMPTY}
        )

    @property
    def size(self) -> int:
        """An estimate, in bytes."""
        futures = sum(map(len, self.futures.values()))
        return self._tree_size + futures * _FUTURE_BYTES

    @property
    def _tree_size(self) -> int:
        return len(self._nodes) * _NODE_BYTES + len(self._leaves) * _LEAF_BYTES

    def join(self, nw: Node, ne: Node, sw: Node, se: Node) -> Node:
        key = (nw, ne, sw, se)
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(nw, ne, sw, se)
        return node

    def leaf(self, tile: bytes) -> Node:
        node = self._leaves.get(tile)
        if node is None:
            node = self._leaves[tile] = tree.leaf(tile)
        return node

    def adopt(self, root: Node, level: int) -> Node:
        """Returns this cache's canonical node for a square that was built elsewhere."""
        nodes, leaves = self._nodes, self._leaves
        done: dict[Node, Node] = {}

        def visit(node: Node, level: int) -> Node:
            if level == LEAF_LEVEL:
                return leaves.setdefault(node.tile, node)
            given = (node.nw, node.ne, node.sw, node.se)
            found = nodes.get(given) or done.get(node)
            if found is None:
                level -= 1
                own = (
                    visit(node.nw, level),
                    visit(node.ne, level),
                    visit(node.sw, level),
                    visit(node.se, level),
                )
                # Reusing the node keeps its cached population, and shares it with snapshots.
                found = done[node] = nodes.setdefault(own, node if own == given else Node(*own))
            return found

        return visit(root, level)

    def carry_over(self, old: "Memo", size: int) -> None:
        """Copies the newest futures of every level, until about `size` bytes are in use."""
        tables = [(key, table, len(table)) for key, table in old.futures.items()]
        rounds, carried = 64, 0
        for _ in range(rounds):
            for (level, generations), table, length in tables:
                for _ in range(min(len(table), -(-length // rounds))):
                    if self._tree_size + carried * _FUTURE_BYTES >= size:
                        return
                    square, future = table.popitem()
                    nw, ne, sw, se, future = (self.adopt(n, level - 1) for n in (*square, future))
                    self.futures[level, generations][nw, ne, sw, se] = future
                    carried += 1
