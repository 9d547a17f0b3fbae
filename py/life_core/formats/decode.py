"""Decodes the bytes of a file, however it was saved, to text with plain line ends."""

import codecs
import gzip
import io
import json
import zlib

from life_core._errors import LimitError, PatternError
from life_core.formats.signatures import IMAGES, OTHER_IMAGES, PDF, kind_of
from life_core.limits import MAX_TEXT_BYTES

_GZIP = b"\x1f\x8b\x08"
_MAX_PACKINGS = 3
_MAX_MEMBERS = 1000
_MARK_SAVED_TWICE = codecs.BOM_UTF8.decode("latin-1")
# Bytes that are not UTF-8 are decoded as lone surrogates. They come from Windows-1252 or Latin-1.
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)
}
_OTHER_FILES = {
    "This is an image, not a pattern file.": b"|".join((IMAGES | OTHER_IMAGES).values()),
    "This is a ZIP file within another archive. Unpack that first.": rb"PK[\x03\x05][\x04\x06]",
    "This is an office document. Save it as plain text or CSV.": rb"\xd0\xcf\x11\xe0|\{\\rtf",
    "This is a PDF document. Copy the pattern's text out of it.": PDF,
    "This is an archive other than gzip or ZIP. Unpack it first.": (
        rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar[\0 ]"
    ),
}


def text_of(data: bytes | str) -> str:
    check_size(len(data))
    text = data if isinstance(data, str) else _decoded(_unpacked(bytes(data)))
    # Not splitlines: it also breaks at U+0085, which Latin-1 comments hold as a character.
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\f", "\v"):
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    text = text.replace("\ufeff", "").removeprefix(_MARK_SAVED_TWICE).rstrip("\0\x1a")
    if "\0" in text:
        raise PatternError("This is a binary file, not the text of a pattern.")
    return text


def check_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise LimitError(f"The text is larger than the limit of {MAX_TEXT_BYTES >> 20} MB.")


def _unpacked(data: bytes) -> bytes:
    # Browsers and servers sometimes compress a .gz file a second time.
    for _ in range(_MAX_PACKINGS):
        if data.startswith(_GZIP):
            data = _gunzipped(data)
    if cause := kind_of(data, _OTHER_FILES):
        raise PatternError(cause)
    return data


def _gunzipped(data: bytes) -> bytes:
    """Decompresses gzip data, and stops at the size limit."""
    if data.count(_GZIP) > _MAX_MEMBERS:
        raise LimitError(f"The gzip file has more than the limit of {_MAX_MEMBERS:,} parts.")
    text = bytearray()
    try:
        with gzip.open(io.BytesIO(data)) as file:
            while chunk := file.read1(2**20):
                text += chunk
                check_size(len(text))
    except EOFError:
        raise PatternError("The gzip file is cut short. Download or copy it again.") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        # Other bytes after a whole file, such as a line end, do no harm.
        if not str(error).startswith("Not a gzipped file"):
            raise PatternError("The gzip file is damaged. Download or copy it again.") from None
    return bytes(text)


def _decoded(data: bytes) -> str:
    # It knows UTF-8, -16 and -32, with or without a byte order mark, and is not just for JSON.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding, "surrogateescape")
    except UnicodeDecodeError:
        raise PatternError(f"This is a binary file, or damaged {encoding.upper()} text.") from None
    return text if text.isascii() else text.translate(_STRAY_BYTES)
