"""What one cell's button shows and says."""

from typing import NamedTuple


class CellAppearance(NamedTuple):
    alive: bool
    label: str
    description: str | None = None
    text: str = ""
    outcome: str | None = None
    #: Marked as the place where something went wrong.
    flagged: bool = False
