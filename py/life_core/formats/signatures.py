"""Tells kinds of file apart by their first bytes."""

import re

#: The images that can be converted, by Pillow's names for them.
IMAGES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
}
OTHER_IMAGES = {
    "an AVIF picture": rb"....ftypavi",
    "a HEIC photo": rb"....ftyp(hei|hev|mif|msf)",
    "a TIFF or raw picture": rb"II\*\0|MM\0\*",
    "a BMP picture": rb"BM....\0\0\0\0",
}
PDF = rb"%PDF-"


def kind_of(start: bytes, signatures: dict[str, bytes]) -> str | None:
    """Returns the first key whose signature matches."""
    kinds = (kind for kind, each in signatures.items() if re.match(each, start, re.DOTALL))
    return next(kinds, None)


def is_picture(start: bytes) -> bool:
    return kind_of(start, IMAGES) is not None
