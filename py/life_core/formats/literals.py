"""Boards written as values of a programming language: JSON, Python, NumPy, MATLAB or C."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from life_core.nesting import is_deep_json, is_long_expression

# Python's parser takes a few hundred bytes for each character.
_LONGEST_PYTHON = 2**20
_DEEPEST = 20
_TOKEN = re.compile(r""""[^"\n]*"|'[^'\n]*'|#.*|([(\[{])|([)\]}])""")
_STRING_OR_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*|//.*""")
_MATLAB_ROW_END = re.compile(r"(?<=[\w.,])[ \t]*+[;\n]\s*+(?=[\w-])")
_PAIR = re.compile(r"\[\s*-?[0-9]+\s*[;,]\s*-?[0-9]+\s*\]")
_BOARD_KEYS = ("cells", "live", "alive", "board", "grid", "pattern")

Board = list[object] | tuple[object, ...]


class Literal(NamedTuple):
    #: None if it is in no language that is known here.
    value: object
    #: The index after its closing bracket.
    end: int


def first_literal(text: str) -> Literal | None:
    """Returns the value that a text starts with. None if its bracket is never closed."""
    if not is_deep_json(text):
        with suppress(ValueError):
            return Literal(*json.JSONDecoder().raw_decode(text))
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if depth > _DEEPEST:
            return None
        if depth <= 0:
            end = token.end()
            return Literal(_evaluated(text[:end]) if end <= _LONGEST_PYTHON else None, end)
    return None


def _evaluated(text: str) -> object:
    try:
        # A backslash in a string is worth a warning to a programmer, but not here.
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(_as_python(text))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError, OverflowError):
        return None


def _as_python(text: str) -> str:
    """Respells what stands between the strings. Braces become lists, which keep their order."""
    pieces = _STRING_OR_COMMENT.split(text)
    code = "\0".join(pieces[::2])
    code = re.sub(r"(?i)\b(?:np\.|numpy\.)?array\b|dtype=[\w.]*", "", code)
    code = re.sub(r"(?i)\b(true|false)\b", lambda word: word[0].title(), code)
    if ":" not in code:
        code = code.replace("{", "[").replace("}", "]")
    if code.count("[") == 1 and "(" not in code and not _PAIR.fullmatch(code):
        rows, breaks = _MATLAB_ROW_END.subn("],[", code)
        code = f"[{rows}]" if breaks else code
    code = re.sub(r"(?<=[\w.\])])\s++(?=[\w\[(-])", ",", code.replace(";", " "))
    if is_long_expression(code.replace("\0", "0")):
        raise ValueError("not a literal")
    strings = [string or "" for string in pieces[1::2]]
    return "".join(
        piece + string for piece, string in zip(code.split("\0"), [*strings, ""], strict=True)
    )


def boards_in(value: object, depth: int = 0) -> Iterator[Board]:
    """Yields each list of rows or of cells within a value. In an object, likely keys come first."""
    if depth > _DEEPEST:
        return
    if isinstance(value, dict):
        for key in sorted(value, key=lambda key: str(key).lower() not in _BOARD_KEYS):
            yield from boards_in(value[key], depth + 1)
    elif isinstance(value, list | tuple) and value:
        if _is_row(value[0]):
            yield value
        else:
            for each in value:
                yield from boards_in(each, depth + 1)


def _is_row(value: object) -> bool:
    if isinstance(value, str):
        return bool(re.fullmatch(r"[01., ]+|[.*Oo#Xx_ -]+", value))
    if isinstance(value, dict):
        return bool(value) and all(isinstance(each, int) for each in value.values())
    return isinstance(value, list | tuple) and (
        any(isinstance(each, int | float) for each in value)
        or {len(each) if isinstance(each, str) else 0 for each in value} == {1}
    )
