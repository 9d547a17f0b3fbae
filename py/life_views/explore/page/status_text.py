"""What Explore shows and says, derived from its state."""

import re
from collections.abc import Iterable

from life_core.counts import abbreviated
from life_core.geometry import Cell
from life_core.rules import Decision, Transition, decide
from life_views.explore.page.state import Explorer
from life_views.explore.protocol import Card, JumpProgress, LensCells


def _lens_cells(state: Explorer) -> LensCells | None:
    """None while the lens is ahead of what the worker has sent."""
    cells = state.lens.cells
    return cells if cells and cells.known.overlap(state.lens.box) == state.lens.box else None


def next_decision(state: Explorer, cell: Cell) -> Decision | None:
    cells = _lens_cells(state)
    return decide(cell, cells.live, state.status.rule) if cells else None


def last_transition(state: Explorer) -> Transition | None:
    cells = _lens_cells(state)
    if cells is None or cells.earlier is None:
        return None
    return Transition.of(cells.earlier, state.status.rule, state.lens.box, cells.generation - 1)


def why_no_transition(state: Explorer) -> str:
    if state.running or state.status.jump:
        return "The board is leaping. The last step's decisions appear when it stops."
    if state.status.busy and state.status.analysis is None:
        return "Working out the last step…"
    return "Press Step, and the 25 decisions under the lens appear here."


def in_view(state: Explorer) -> str:
    cells, status = state.camera.cells, state.status
    seen = state.lens.cells.in_view if state.lens.cells else 0
    text = (
        f"In view: {seen:,} of {status.population:,} live cells, in rows {cells.top} to "
        f"{cells.bottom - 1} and columns {cells.left} to {cells.right - 1}."
    )
    if (box := status.bounds) is None:
        return text
    return (
        f"{text} The pattern spans rows {box.top} to {box.bottom - 1} and columns {box.left} to "
        f"{box.right - 1}."
    )


def progress(jump: JumpProgress) -> tuple[float, str]:
    share = 1000 * (jump.reached - jump.start) // max(jump.target - jump.start, 1)
    return share / 1000, f"Going to generation {abbreviated(jump.target)}…"


def matching(cards: Iterable[Card], search: str) -> list[Card]:
    """Returns the cards that match every word, singular or plural. Matches by name come first."""
    words = [
        rf"\b{word}\b" if word.isdigit() else re.escape(word.removesuffix("s"))
        for word in search.lower().split()
    ]

    def has_all(text: str) -> bool:
        return all(re.search(word, text.lower()) for word in words)

    found = (card for card in cards if has_all(f"{card.name} {card.facts} {card.description}"))
    return sorted(found, key=lambda card: not has_all(f"{card.name} {card.kind}"))
