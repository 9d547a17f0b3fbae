"""Finds the pattern in a text, and hands it to the reader for its format."""

import re
from collections.abc import Callable
from itertools import islice

from life_core._errors import PatternError, quoted
from life_core._formats import (
    apgcode,
    life10x,
    macrocell,
    plaintext,
    rle,
    sheet,
    typed_list,
    unwrap,
)
from life_core._formats.decode import text_of
from life_core._formats.draft import SECOND_PATTERN, Draft, Line, Source
from life_core._pattern import Pattern
from life_core._rules.rule import Rule
from life_core._space.cell_set import CellSet

#: Takes the text, the draft to fill in, and the line where the format showed itself.
_Reader = Callable[[Source, Draft, int], CellSet]

# Lines of anything but comments that may stand above a pattern.
_MAX_PREAMBLE = 10_000


def read_pattern(data: bytes | str, rule: Rule | str | None = None) -> Pattern:
    """The pattern in a file's bytes or in pasted text. The content decides the format.

    `rule` is taken as if the text had named it. Raises PatternError, which gives cause and line.
    """
    draft = Draft(Rule.parse(rule) if isinstance(rule, str) else rule)
    text = text_of(data)
    if not text.strip():
        raise PatternError("There is no pattern: the text is empty.")
    page = unwrap.is_web_page(text)
    sources = [
        Source(piece, line)
        for line, piece in unwrap.pieces(unwrap.page_text(text) if page else text)
    ]
    found = [(source, *start) for source in sources if (start := _by_header(source))]
    if not (found or page):
        found = [(source, *start) for source in sources if (start := _by_content(source))]
    if not found and page:
        raise PatternError(
            "This is a web page with no pattern in it. Save the pattern file itself."
        )
    if not found:
        raise _no_pattern(Source(text))
    source, reader, line = found[0]
    cells = reader(source, draft, line)
    if len(found) > 1:
        draft.warn(SECOND_PATTERN)
    return draft.finish(cells)


def _by_header(source: Source) -> tuple[_Reader, int] | None:
    """A header outweighs whatever stands above it, except a whole RLE without one."""
    bare_rle = None
    for line in islice(source.lines(), 10 * _MAX_PREAMBLE):
        text = line.text
        if rle.HEADER.match(text):
            return rle.read, bare_rle or line.number
        if macrocell.HEADER.match(text):
            return macrocell.read, line.number
        if version := life10x.HEADER.match(text):
            return (life10x.read_105 if version[1] == "5" else life10x.read_106), line.number
        if bare_rle is None and re.fullmatch(r"[0-9bo]*\$[0-9bo$]*!?", text):
            bare_rle = line.number
    return None


def _by_content(source: Source) -> tuple[_Reader, int] | None:
    """The first line that looks like data decides. What stands above it is a title."""
    in_blocks = False
    lines = (line for line in source.lines() if line.text and not _is_comment(line, source))
    for line in islice(lines, _MAX_PREAMBLE):
        text = line.text
        if life10x.BLOCK.fullmatch(text):
            in_blocks = True
        elif re.match(r"x\s*=\s*[0-9]", text, re.I):
            raise PatternError('An RLE header reads "x = 3, y = 3, rule = B3/S23".', line.number)
        elif apgcode.CODE.search(text):
            return apgcode.read, line.number
        elif typed_list.OPENING.match(text) and not re.match(r".[0-9]+[)\]] +[^\W\d]", text):
            return typed_list.read, line.number
        elif rle.looks_like_body(text):
            return rle.read, line.number
        elif plaintext.looks_like_row(text):
            return (life10x.read_105 if in_blocks else plaintext.read), line.number
        elif sheet.looks_like_row(line):
            return sheet.read, line.number
    return None


def _is_comment(line: Line, source: Source) -> bool:
    text = line.text
    if text[0] != "#":
        return text[0] == "!"
    if life10x.BLOCK.fullmatch(text):
        return False
    # Programmers draw live cells as '#'. A line of those alone is a row if the picture is in '#'.
    return bool(text.strip("#. ")) or not _drawn_in_hashes(source.text[:100_000])


def _drawn_in_hashes(text: str) -> bool:
    return ".#" in text or "#." in text or not text.strip("# \t\n")


def _no_pattern(source: Source) -> PatternError:
    lines = (line for line in islice(source.lines(), _MAX_PREAMBLE) if line.text)
    line = next((line for line in lines if line.text[0] not in "#!"), None)
    if line is None:
        return PatternError("There is no pattern: the text holds only comments.")
    return PatternError(
        f"{quoted(line.text)} starts no pattern. Expected RLE, plaintext, Life 1.05 or 1.06, "
        "Macrocell, an apgcode, a grid of 0 and 1, or a list such as (2, 1), (2, 2).",
        line.number,
    )
