"""From the bytes of a file, however it was saved, to text with plain line ends."""

import codecs
import re
import zlib

from life_core._errors import LimitError, PatternError
from life_core.limits import MAX_TEXT_BYTES

_GZIP = b"\x1f\x8b"
_MAX_PACKINGS = 3
_MAX_MEMBERS = 1000
_CHUNK = 2**16
_MARK_SAVED_TWICE = codecs.BOM_UTF8.decode("latin-1")

# UTF-32's marks start with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = (
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp",
        "This is an image, not a pattern file.",
    ),
    (
        rb"PK[\x03\x05][\x04\x06]",
        "This is a ZIP archive or an office document. Unpack it, or save it as text or CSV.",
    ),
    (rb"\xd0\xcf\x11\xe0|\{\\rtf", "This is an office document. Save it as plain text or CSV."),
    (rb"%PDF-", "This is a PDF document. Copy the pattern's text out of it."),
    (
        rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar[\0 ]",
        "This is an archive other than plain gzip. Unpack it first.",
    ),
)


def text_of(data: bytes | str) -> str:
    _check_size(len(data))
    text = data if isinstance(data, str) else _decoded(_unpacked(bytes(data)))
    # Not splitlines: it also breaks at U+0085, which Latin-1 comments hold as a character.
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\f", "\v"):
        text = text.replace(line_end, "\n")
    text = text.replace("\ufeff", "").removeprefix(_MARK_SAVED_TWICE).rstrip("\0\x1a")
    if "\0" in text:
        raise PatternError("This is a binary file, not the text of a pattern.")
    return text


def _check_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise LimitError(f"The text is larger than the limit of {MAX_TEXT_BYTES >> 20} MB.")


def _unpacked(data: bytes) -> bytes:
    # Browsers and servers sometimes pack a .gz once more.
    for _ in range(_MAX_PACKINGS):
        if data.startswith(_GZIP):
            data = _gunzipped(data)
    for signature, cause in _OTHER_FILES:
        if re.match(signature, data, re.DOTALL):
            raise PatternError(cause)
    return data


def _gunzipped(data: bytes) -> bytes:
    """Stops at the limit, whatever the data would unpack to."""
    text, position = bytearray(), 0
    for _ in range(_MAX_MEMBERS):
        unpacker = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
        while not unpacker.eof:
            chunk = data[position : position + _CHUNK]
            if not chunk:
                raise PatternError("The gzip file is cut short. Download or copy it again.")
            try:
                text += unpacker.decompress(chunk, MAX_TEXT_BYTES + 1 - len(text))
            except zlib.error:
                raise PatternError("The gzip file is damaged. Download or copy it again.") from None
            _check_size(len(text))
            position += len(chunk) - len(unpacker.unused_data)
        if not data.startswith(_GZIP, position):
            return bytes(text)
    raise LimitError(f"The gzip file has more than the limit of {_MAX_MEMBERS:,} parts.")


def _decoded(data: bytes) -> str:
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    sample = data[:2000].rstrip(b"\0")
    if wide is None and sample.count(0) > len(sample) // 4:
        wide = "utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be"
    if wide:
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise PatternError(f"This is a binary file, or damaged {wide.upper()} text.") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")
