"""The recursion. Its frames are in memory, so it can stop anywhere and go on in the next call.

A frame's grid starts as the square's 4 x 4 grandchildren. Each *turn* takes a block of 2 x 2, and
overwrites the block's first node with its future, which no later turn of that round reads. The
first round leaves 3 x 3 nodes, and the second 2 x 2, which are the square's future.
"""

from life_core.engines.hashlife.kernel.layout import (
    EMPTY,
    FRAME_SIZE,
    NO_FRAME,
    Frame,
    Node,
    state,
)
from life_core.engines.hashlife.kernel.leaves import Leaves
from life_core.engines.hashlife.kernel.nodes import has_room, join, quadrant
from life_core.space import SMALLEST_ROOT
from life_core.wasm import Struct, compiled, trailing_zeros

# A turn is the index of its block in the grid, plus 16 in the second round.
_SECOND_ROUND, _FINISHED = 16, 22
_TURNS = sum(1 << turn for turn in (0, 1, 2, 4, 5, 6, 8, 9, 10, 16, 17, 20, 21, _FINISHED))
_CORNER_TURNS = sum(1 << turn for turn in (0, 2, 8, 10))
_FUEL_PER_FRAME = 14


class _Block(Struct):
    """2 x 2 nodes within a grid that is four wide."""

    nw: Node
    ne: Node
    third: Node
    fourth: Node
    sw: Node
    se: Node


def _block(frame: Frame, turn: int) -> _Block:
    return _Block(frame.address + Frame.SIZE + 4 * (turn & 15))


def _turn_after(turn: int) -> int:
    return turn + 1 + trailing_zeros(_TURNS >> turn + 1)


def _push(parent: Frame, square: Node) -> Frame:
    frame = Frame(parent.address + FRAME_SIZE)
    frame.square, frame.turn = square, 0
    for turn, child in ((0, square.nw), (2, square.ne), (8, square.sw), (10, square.se)):
        block = _block(frame, turn)
        block.nw, block.ne, block.sw, block.se = child.nw, child.ne, child.sw, child.se
    return frame


@compiled
def jump(leaves: Leaves) -> bool:
    """Replaces the root by its future. Returns False if it must be called again."""
    while state.level < state.wide:
        if not has_room():
            return False
        _widen_root()
    if state.wide:
        state.frame, state.wide = _push(Frame(NO_FRAME), state.root), 0
    while state.frame != Frame(NO_FRAME):
        if state.used >= state.fuel or not has_room():
            return False
        state.frame = _work_on(state.frame, leaves)
    while state.level > SMALLEST_ROOT and not _rim_of(state.root):
        if not has_room():
            return False
        root = state.root
        state.level -= 1
        state.root = join(root.nw.se, root.ne.sw, root.sw.ne, root.se.nw, state.level)
    return True


@compiled
def _work_on(frame: Frame, leaves: Leaves) -> Frame:
    """Takes a frame's turns until one needs a new frame. Returns the frame to work on next."""
    square, turn = frame.square, frame.turn
    level = square.level - 1
    step = min(state.step, level - 1)
    # At full speed each round takes half of the time; otherwise the second takes it all.
    first_timed_turn = 0 if state.step >= level else _SECOND_ROUND
    while turn != _FINISHED:
        block = _block(frame, turn)
        if turn < first_timed_turn:
            block.nw = _center(block, level, leaves)
        else:
            if _CORNER_TURNS >> turn & 1:
                part = quadrant(square, turn >> 1 & 1 | turn >> 2)
            else:
                part = join(block.nw, block.ne, block.sw, block.se, level)
            if part.step != step and part:
                if level > leaves.level + 1:
                    frame.turn = turn
                    return _push(frame, part)
                part.future = leaves.stepped(part.nw, part.ne, part.sw, part.se, 1 << step - 1)
                part.step = step
                state.used += leaves.fuel
            block.nw = part.future
        turn = _turn_after(turn)

    block = _block(frame, 0)
    future = join(block.nw, block.ne, block.sw, block.se, level)
    square.future, square.step = future, min(state.step, level)
    state.used += _FUEL_PER_FRAME
    parent = Frame(frame.address - FRAME_SIZE)
    if parent == Frame(NO_FRAME):
        state.root, state.level = future, level
    else:
        _block(parent, parent.turn).nw = future
        parent.turn = _turn_after(parent.turn)
    return parent


@compiled
def _center(block: _Block, level: int, leaves: Leaves) -> Node:
    if level == leaves.level + 1:
        return leaves.stepped(block.nw, block.ne, block.sw, block.se, 0)
    return join(block.nw.se, block.ne.sw, block.sw.ne, block.se.nw, level - 1)


def _widen_root() -> None:
    root, level = state.root, state.level
    nw, ne = join(EMPTY, EMPTY, EMPTY, root.nw, level), join(EMPTY, EMPTY, root.ne, EMPTY, level)
    sw, se = join(EMPTY, root.sw, EMPTY, EMPTY, level), join(root.se, EMPTY, EMPTY, EMPTY, level)
    state.root, state.level = join(nw, ne, sw, se, level + 1), level + 1


def _rim_of(root: Node) -> int:
    """Returns 0 if all of a square's cells are in its center."""
    rim = 0
    for outer in range(4):
        for inner in range(4):
            if inner != 3 - outer:
                rim |= quadrant(quadrant(root, outer), inner).address
    return rim
