"""An Inspector state as the fragment of an address.

    #/inspector?v=1&gen=3&edit=2-1&seed=00000-00000-01110-00000-00000

The seed has a fixed length and comes last, so a link that was cut short is always noticed.
"""

import re
from collections.abc import Set
from urllib.parse import unquote

from life_core._cells import Cell
from life_core._errors import LinkError, quoted
from life_core.inspector._board import BOARD
from life_core.inspector._state import Inspector

_ROUTE = "/inspector"
_VERSION = "1"
_MAX_DIGITS = 100


class Address:
    """A fragment taken apart. Asking for a field that is missing or damaged raises LinkError."""

    def __init__(self, fragment: str) -> None:
        # Mail and chat programs escape links, and take in the punctuation that follows them.
        text = unquote(fragment).replace("&amp;", "&").removeprefix("#").rstrip(".,;:!)> ")
        self.route, mark, query = text.partition("?")
        self.has_query = bool(mark)
        parts = (part.partition("=") for part in query.split("&"))
        self.fields = {name: value for name, _, value in parts}

    def field(self, name: str, meaning: str, form: str, rule: str) -> str:
        if name not in self.fields:
            raise LinkError(f"its {meaning} is missing, so it may have been cut short")
        if not re.fullmatch(form, self.fields[name]):
            raise LinkError(f"its {meaning} {quoted(self.fields[name])} is not {rule}")
        return self.fields[name]

    def check_version(self) -> None:
        version = self.field("v", "version", "[1-9][0-9]{0,5}", "a version number")
        if version != _VERSION:
            raise LinkError(f"it is in format {version}, from a newer release of Life Inspector")

    def seed(self) -> frozenset[Cell]:
        rows = self.field("seed", "seed", "[01]{5}(-[01]{5}){4}", "five rows of five 0s and 1s")
        digits = zip(BOARD.cells(), rows.replace("-", ""), strict=True)
        return frozenset(cell for cell, digit in digits if digit == "1")


def board_fragment(route: str, seed: Set[Cell], fields: str = "") -> str:
    rows = (
        "".join(str(int((row, column) in seed)) for column in range(BOARD.width))
        for row in range(BOARD.height)
    )
    return f"#{route}?v={_VERSION}{fields}&seed={'-'.join(rows)}"


def to_fragment(state: Inspector) -> str:
    """The fragment with its '#'; empty for the Blinker at generation 0."""
    if (state.seed, state.generation, state.edited) == (Inspector().seed, 0, None):
        return ""
    edit = f"&edit={state.edited[0]}-{state.edited[1]}" if state.edited else ""
    return board_fragment(_ROUTE, state.seed, f"&gen={state.generation}{edit}")


def exercise_fragment(board: Set[Cell]) -> str:
    """The address of Learn's exercise on a board."""
    return board_fragment("/learn/predict", board)


def from_fragment(fragment: str) -> Inspector:
    """The paused state that a fragment holds. Raises LinkError if it is damaged."""
    address = Address(fragment)
    if address.route in ("", "/", _ROUTE) and not address.has_query:
        return Inspector()
    if address.route != _ROUTE:
        raise LinkError(f"there is no page at {quoted('#' + address.route)}")
    address.check_version()
    generation = address.field(
        "gen", "generation", f"[0-9]{{1,{_MAX_DIGITS}}}", f"a count of 1 to {_MAX_DIGITS} digits"
    )
    seed = address.seed()
    edited: Cell | None = None
    if "edit" in address.fields:
        row, column = address.field("edit", "edited cell", "[0-4]-[0-4]", "on the board").split("-")
        edited = int(row), int(column)
    return Inspector(seed, int(generation), edited=edited)


def open_fragment(fragment: str) -> Inspector:
    """Like `from_fragment`, but a damaged link gives the default board with a notice."""
    try:
        return from_fragment(fragment)
    except LinkError as error:
        notice = f"This link cannot be opened: {error}. Here is the Blinker instead."
        return Inspector(notice=notice, announcement=notice)
