"""Strips what forums, mail and web pages put around a pattern. Line numbers are preserved."""

import html
import re

# A word after a fence names a language, unless it could be the first row of the pattern.
_FENCE = re.compile(
    r"^[ \t]*(?:```+|~~~+) ?(?:(?![box0-9]+\s)[a-z][a-z0-9+-]{1,20})? *$", re.M | re.I
)
_INLINE_MARKS = re.compile(
    r"`+|\[/?(?:code|pre)(?:=[\w-]{0,20})?\]|\bCode: Select all", re.IGNORECASE
)
_QUOTE_MARKS = re.compile(r"^[ \t]{0,8}>(?: ?>){0,8} ?", re.MULTILINE)
_WEB_PAGE = re.compile(r"<(?:!doctype|html|head|body|pre|code|div|p|meta|\?xml|!--)", re.I)
_SVG = re.compile(r"(?:\s|<[?!][^<>]*>)*+<svg\b", re.I)
_SCRIPT = re.compile(r"^(?:local \w+ = golly\(\)|import golly\b|from golly import)", re.M)
_TAG = re.compile(r"<[^<>]{0,2000}>")
_BREAKS = re.compile(r"</?(?:br|p|div|pre|code|textarea|body)\b", re.IGNORECASE)


def is_svg(text: str) -> bool:
    return bool(_SVG.match(text[:10_000]))


def is_script(text: str) -> bool:
    return "golly" in text and bool(_SCRIPT.search(text, 0, 100_000))


def is_web_page(text: str) -> bool:
    return bool(_WEB_PAGE.match(text.lstrip()))


def page_text(page: str) -> str:
    return html.unescape(_TAG.sub(lambda tag: "\n" if _BREAKS.match(tag[0]) else "", page))


def candidate_texts(text: str) -> list[tuple[int, str]]:
    """Returns candidates as (first line, text): code blocks, then the text around them."""
    if text.lstrip().startswith(">") or (">" in text and "\n>" in text):
        text = _QUOTE_MARKS.sub("", text)
    parts = _FENCE.split(text, maxsplit=200) if "`" in text or "~" in text else [text]
    numbered, line = [], 1
    for part in parts:
        numbered.append((line, _without_markup(part)))
        line += part.count("\n")
    return numbered[1::2] + numbered[::2]


def _without_markup(text: str) -> str:
    start = text[:100_000]
    # Looking for these is far quicker than the search itself.
    lowered = start.lower()
    if any(sign in lowered for sign in ("`", "[c", "[p", "[/", "code:")) and _INLINE_MARKS.search(
        start
    ):
        text = _without_inline_marks(text)
    stripped = text.strip()
    for mark in ('"""', "'''", '"', "'"):
        if stripped.startswith(mark) and stripped.endswith(mark) and text.count(mark) == 2:
            return text.replace(mark, "")
    return text


def _without_inline_marks(text: str) -> str:
    def replace(mark: re.Match[str]) -> str:
        start = text.rfind("\n", max(0, mark.start() - 2000), mark.start()) + 1
        return mark[0] if text.startswith(("#", "!"), start) else ""

    return _INLINE_MARKS.sub(replace, text, count=200)
