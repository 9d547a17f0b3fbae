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
    #: In place of white or black, as 0xRRGGBB.
    color: int | None = None

    @property
    def ink(self) -> int:
        """Black or white, whichever stands out more on `color`."""
        red, green, blue = ((each / 255) ** 2.2 for each in (self.color or 0).to_bytes(3))
        return 0 if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else 0xFFFFFF
