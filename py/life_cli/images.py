"""Decodes picture files with Pillow, as a browser would."""

import io
import warnings
from contextlib import suppress
from typing import BinaryIO

from PIL import ExifTags, Image

from life_core import LifeError, Photo
from life_core._picture.headers import DAMAGED, HEADER_BYTES, read_header
from life_core._picture.photo import working_size

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read_photo(file: BinaryIO, name: str) -> Photo:
    start = file.read(HEADER_BYTES)
    header = read_header(start)
    if not file.seekable():
        file = io.BytesIO(start + file.read())
    try:
        # Pillow warns of sizes that are within our limit, and of metadata that does not matter.
        with warnings.catch_warnings(action="ignore"):
            image = _decoded(Image.open(file, formats=[header.format]))
    except (OSError, SyntaxError, ValueError, EOFError, Image.DecompressionBombError):
        raise LifeError(DAMAGED) from None
    return Photo.from_rgba(image.width, image.height, image.tobytes(), name)


def _decoded(image: Image.Image) -> Image.Image:
    size = working_size(*image.size)
    image.draft(None, size)
    image.load()
    turn = None
    with suppress(OSError, SyntaxError, ValueError, TypeError):
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if image.mode.startswith("I"):
        # Pillow would clip 16 bits of gray instead of scaling them.
        image = image.point(lambda value: value / 256)
        image.info.pop("transparency", None)
    image = image.convert("RGBA").resize(size, Image.Resampling.BOX)
    return image if turn is None else image.transpose(turn)
