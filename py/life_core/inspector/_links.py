"""An Inspector state as the fragment of an address.

    #/inspector?v=1&gen=3&edit=2-1&seed=00000-00000-01110-00000-00000

The seed has a fixed length and comes last, so a link that was cut short is always noticed.
"""

import re
from urllib.parse import unquote

from life_core._cells import Cell
from life_core._errors import LinkError, quoted
from life_core.inspector._board import BOARD
from life_core.inspector._state import Inspector

_ROUTE = "/inspector"
_VERSION = "1"
_MAX_DIGITS = 100


def to_fragment(state: Inspector) -> str:
    """The fragment with its '#'; empty for the Blinker at generation 0."""
    if (state.seed, state.generation, state.edited) == (Inspector().seed, 0, None):
        return ""
    rows = (
        "".join(str(int((row, column) in state.seed)) for column in range(BOARD.width))
        for row in range(BOARD.height)
    )
    edit = f"&edit={state.edited[0]}-{state.edited[1]}" if state.edited else ""
    return f"#{_ROUTE}?v={_VERSION}&gen={state.generation}{edit}&seed={'-'.join(rows)}"


def from_fragment(fragment: str) -> Inspector:
    """The paused state that a fragment holds. Raises LinkError if it is damaged."""
    # Mail and chat programs escape links, and take in the punctuation that follows them.
    text = unquote(fragment).replace("&amp;", "&").removeprefix("#").rstrip(".,;:!)> ")
    if text in ("", "/", _ROUTE):
        return Inspector()
    route, _, query = text.partition("?")
    if route != _ROUTE:
        raise LinkError(f"there is no page at {quoted('#' + route)}")
    fields = {name: value for name, _, value in (part.partition("=") for part in query.split("&"))}

    def field(name: str, meaning: str, form: str, rule: str) -> str:
        if name not in fields:
            raise LinkError(f"its {meaning} is missing, so it may have been cut short")
        if not re.fullmatch(form, fields[name]):
            raise LinkError(f"its {meaning} {quoted(fields[name])} is not {rule}")
        return fields[name]

    version = field("v", "version", "[1-9][0-9]{0,5}", "a version number")
    if version != _VERSION:
        raise LinkError(f"it is in format {version}, from a newer release of Life Inspector")
    generation = field(
        "gen", "generation", f"[0-9]{{1,{_MAX_DIGITS}}}", f"a count of 1 to {_MAX_DIGITS} digits"
    )
    rows = field("seed", "seed", "[01]{5}(-[01]{5}){4}", "five rows of five 0s and 1s")
    edited: Cell | None = None
    if "edit" in fields:
        row, column = field("edit", "edited cell", "[0-4]-[0-4]", "on the board").split("-")
        edited = int(row), int(column)
    digits = zip(BOARD.cells(), rows.replace("-", ""), strict=True)
    seed = frozenset(cell for cell, digit in digits if digit == "1")
    return Inspector(seed, int(generation), edited=edited)


def open_fragment(fragment: str) -> Inspector:
    """Like `from_fragment`, but a damaged link gives the default board with a notice."""
    try:
        return from_fragment(fragment)
    except LinkError as error:
        notice = f"This link cannot be opened: {error}. Here is the Blinker instead."
        return Inspector(notice=notice, announcement=notice)
