"""How like its picture a pattern is, at width 256 without gliders. Give it pictures of your own."""

import sys
from pathlib import Path
from statistics import correlation

from PIL import Image, ImageFilter

from life_core import Photo, PictureSettings, convert_picture
from life_core.picture.settings import Style
from life_inspector import read_photo

SAMPLE = Path(__file__).parents[1] / "static" / "owl.jpg"
_WIDTH, _SIGMA, _REACH, _STRONGEST = 256, 4, 3, 0.05


def _pattern(photo: Photo, style: Style) -> Image.Image:
    made = convert_picture(photo, PictureSettings(width=_WIDTH, style=style, gliders=False))
    image = Image.new("L", (made.frame.width, made.frame.height))
    for row, column in made.pattern.cells:
        image.putpixel((column, row), 255)
    return image


def _blurred(image: Image.Image, sigma: int) -> bytes:
    return image.filter(ImageFilter.GaussianBlur(sigma)).tobytes()


def measure(path: Path) -> tuple[float, float, float]:
    """The correlation of tones; for contours, the shares of edges covered and of cells alive."""
    with path.open("rb") as file:
        photo = read_photo(file, "")
    tones, contours = _pattern(photo, "tones"), _pattern(photo, "contours").tobytes()
    gray = Image.frombytes("L", (photo.width, photo.height), photo.gray)
    gray = gray.resize(tones.size, Image.Resampling.BOX)
    soft = _blurred(gray, 1)
    slopes = {
        at: (soft[at + 1] - soft[at - 1]) ** 2 + (soft[at + _WIDTH] - soft[at - _WIDTH]) ** 2
        for at in range(_REACH * (_WIDTH + 1), len(soft) - _REACH * (_WIDTH + 1))
        if _REACH <= at % _WIDTH < _WIDTH - _REACH
    }
    strong = sorted(slopes, key=slopes.__getitem__)[-int(_STRONGEST * len(slopes)) :]
    span = range(-_REACH, _REACH + 1)
    near = [y * _WIDTH + x for y in span for x in span if x * x + y * y <= _REACH**2]
    covered = sum(any(contours[at + offset] for offset in near) for at in strong)
    alike = correlation(_blurred(tones, _SIGMA), _blurred(gray, _SIGMA))
    return alike, covered / len(strong), contours.count(255) / len(contours)


if __name__ == "__main__":
    print("| Picture | Tones: correlation | Edges covered | Cells alive |\n|---|---|---|---|")
    for picture in map(Path, sys.argv[1:] or [str(SAMPLE)]):
        print("| {} | {:.2f} | {:.0%} | {:.1%} |".format(picture.stem, *measure(picture)))
