"""What a person can choose about a conversion."""

from dataclasses import dataclass
from typing import Literal, get_args

from life_core._errors import LifeError, LimitError
from life_core.picture.photo import height_at
from life_core.text import listed, quoted

Style = Literal["contours", "tones", "both"]

STYLES: tuple[Style, ...] = get_args(Style)
WIDTHS, DETAILS = range(64, 1025), range(1, 6)

_MOST_CELLS = 3 * 2**20


@dataclass(frozen=True, kw_only=True)
class PictureSettings:
    #: In cells.
    width: int = 512
    style: Style = "both"
    detail: int = 3
    invert: bool = False
    gliders: bool = True

    def __post_init__(self) -> None:
        for name, value, allowed in (
            ("width", self.width, WIDTHS),
            ("detail", self.detail, DETAILS),
        ):
            if not isinstance(value, int) or value not in allowed:
                raise LifeError(
                    f"The {name} must be a whole number from {allowed[0]} to {allowed[-1]:,}."
                )
        if self.style not in STYLES:
            raise LifeError(f"{quoted(str(self.style))} is no style; there are {listed(STYLES)}.")

    def height_for(self, width: int, height: int) -> int:
        """Returns the rows that a picture of this many pixels gets."""
        rows = height_at(self.width, width, height)
        if rows * self.width > _MOST_CELLS:
            fitting = [
                each for each in WIDTHS if each * height_at(each, width, height) <= _MOST_CELLS
            ]
            advice = (
                f"Choose a smaller width, up to {fitting[-1]:,}, or crop it."
                if fitting
                else "No smaller width would do, so crop it."
            )
            raise LimitError(
                f"At {self.width:,} cells wide, this picture would be {rows:,} high, which is too "
                f"large. {advice}"
            )
        return rows
