"""What Explore shows and says, derived from its state."""

import re
from collections.abc import Iterable

from life_core.counts import abbreviated
from life_core.geometry import Cell
from life_core.rules import Decision, Transition, decide
from life_views.explore.messages import Card, Detail, Journey
from life_views.explore.state import Explorer


def _detail(state: Explorer) -> Detail | None:
    """None while the lens is ahead of what the workbench has sent."""
    detail = state.detail
    return detail if detail and detail.known.overlap(state.lens) == state.lens else None


def coming(state: Explorer, cell: Cell) -> Decision | None:
    detail = _detail(state)
    return decide(cell, detail.live, state.status.rule) if detail else None


def last_transition(state: Explorer) -> Transition | None:
    detail = _detail(state)
    if detail is None or detail.earlier is None:
        return None
    return Transition.of(detail.earlier, state.status.rule, state.lens, detail.generation - 1)


def why_no_transition(state: Explorer) -> str:
    if state.run or state.status.journey:
        return "The board is leaping. The last step's decisions appear when it stops."
    if state.status.busy and state.status.study is None:
        return "Working out the last step…"
    return "Press Step, and the 25 decisions under the lens appear here."


def in_view(state: Explorer) -> str:
    cells, status = state.camera.cells, state.status
    seen = state.detail.in_view if state.detail else 0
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


def progress(journey: Journey) -> tuple[float, str]:
    share = 1000 * (journey.reached - journey.start) // max(journey.target - journey.start, 1)
    return share / 1000, f"Going to generation {abbreviated(journey.target)}…"


def matching(cards: Iterable[Card], search: str) -> list[Card]:
    """The cards that have every word, in the singular or the plural; those named so come first."""
    words = [
        rf"\b{word}\b" if word.isdigit() else re.escape(word.removesuffix("s"))
        for word in search.lower().split()
    ]

    def has_all(text: str) -> bool:
        return all(re.search(word, text.lower()) for word in words)

    found = (card for card in cards if has_all(f"{card.name} {card.facts} {card.description}"))
    return sorted(found, key=lambda card: not has_all(f"{card.name} {card.kind}"))
