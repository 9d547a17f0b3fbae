"""WebAssembly's binary format: numbers, instructions, functions and a module."""

from collections.abc import Sequence
from functools import cache

I32, V128 = 0x7F, 0x7B

BLOCK, LOOP, IF, ELSE, END = b"\x02\x40", b"\x03\x40", b"\x04\x40", b"\x05", b"\x0b"
UNREACHABLE, RETURN, SELECT, IS_ZERO = b"\x00", b"\x0f", b"\x1b", b"\x45"
BRANCH, BRANCH_IF, CALL, GET, SET = b"\x0c", b"\x0d", b"\x10", b"\x20", b"\x21"


@cache
def unsigned(number: int) -> bytes:
    """Encodes an unsigned LEB128 number."""
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + unsigned(rest) if rest else bytes([low])


def _signed(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    finished = rest == (-1 if low & 0x40 else 0)
    return bytes([low]) if finished else bytes([low | 0x80]) + _signed(rest)


def constant(number: int) -> bytes:
    """Pushes a 32-bit integer. The format wants it signed, whatever it is used for."""
    return b"\x41" + _signed((number + 2**31) % 2**32 - 2**31)


def vector_instruction(opcode: int) -> bytes:
    return b"\xfd" + unsigned(opcode)


class Function:
    """A function's signature, local variables and code."""

    def __init__(self, index: int, parameters: Sequence[int], results: Sequence[int]) -> None:
        self.index = index
        self.code: list[bytes] = []
        self._types = list(parameters)
        self._parameter_count = len(parameters)
        self.signature = b"\x60" + _sized(bytes(parameters)) + _sized(bytes(results))

    def new_local(self, kind: int) -> bytes:
        """Declares a local variable, and returns its encoded index."""
        self._types.append(kind)
        return unsigned(len(self._types) - 1)

    def body(self) -> bytes:
        declared = _sequence([bytes([1, kind]) for kind in self._types[self._parameter_count :]])
        return _sized(b"".join([declared, *self.code, END]))


def module(functions: Sequence[Function]) -> bytes:
    """Returns a module that exports its `memory`, and the first function as `run`."""
    sections = {
        1: [function.signature for function in functions],
        3: [unsigned(function.index) for function in functions],
        5: [b"\x00\x01"],
        7: [_sized(b"run") + b"\x00\x00", _sized(b"memory") + b"\x02\x00"],
        10: [function.body() for function in functions],
    }
    body = (bytes([kind]) + _sized(_sequence(items)) for kind, items in sections.items())
    return b"\x00asm\x01\x00\x00\x00" + b"".join(body)


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def _sequence(items: Sequence[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)
