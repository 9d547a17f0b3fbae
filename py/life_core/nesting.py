"""Finds text that is nested too deeply to be parsed.

Python's parsers recurse in C. In a browser that can overflow the stack before Python raises
RecursionError, and then the interpreter is lost.
"""

import re
from array import array
from itertools import accumulate

_DEEPEST = 200
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET_TO_STEP = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
_EXPONENT = re.compile(r"(?<=[\d.])[eE][-+]?(?=\d)")
_OPERATION = re.compile(
    r"""[\w.)\]}]\s*+[^\w\s,:.)\]}]  # an operand, and an operator, a call or an index
    | \.\s*+[^\W\d]                  # an attribute
    | [-+~](?=\s*+[-+~])             # one sign before another
    | lambda | else""",
    re.VERBOSE,
)


def is_deep_json(text: str) -> bool:
    outside_strings = _JSON_STRING.sub("", text).encode("ascii", "ignore")
    steps = array("b", outside_strings.translate(_BRACKET_TO_STEP, _NOT_BRACKETS))
    return max(accumulate(steps), default=0) > _DEEPEST


def is_long_expression(code: str) -> bool:
    """For Python without its strings. Each operation of 1+1+1 nests the syntax tree further."""
    return len(_OPERATION.findall(_EXPONENT.sub("", code))) > _DEEPEST
