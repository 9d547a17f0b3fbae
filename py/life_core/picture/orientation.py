"""A WebP's EXIF orientation. Some browsers apply it and some do not, so the page does it itself."""

import struct
from contextlib import suppress

_ORIENTATION_TAG = 0x0112
_HAS_EXIF = 0x08

#: By orientation, the canvas transform (a, b, c, d) that turns a picture upright about its center.
TURNS = {
    1: (1, 0, 0, 1),
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


def take_orientation(webp: bytes) -> tuple[bytes, int]:
    """The file with its EXIF data hidden from any decoder, and the orientation that it gave."""
    at = 12
    while webp[12:16] == b"VP8X" and at + 8 <= len(webp):
        name, size = struct.unpack_from("<4sI", webp, at)
        if name == b"EXIF":
            hidden = bytearray(webp)
            hidden[at : at + 4] = b"JUNK"
            hidden[20] &= ~_HAS_EXIF
            return bytes(hidden), _orientation(webp[at + 8 : at + 8 + size])
        at += 8 + size + size % 2
    return webp, 1


def _orientation(exif: bytes) -> int:
    tiff = exif.removeprefix(b"Exif\0\0")
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        (directory,) = struct.unpack_from(f"{order}I", tiff, 4)
        for entry in range(struct.unpack_from(f"{order}H", tiff, directory)[0]):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, directory + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG and value in TURNS:
                return int(value)
    return 1
