"""A minimal WebAssembly assembler. Code is bytes, and nested calls build an expression."""

from collections.abc import Callable, Sequence

Code = bytes


def _unsigned(number: int) -> bytes:
    """Encodes an unsigned LEB128 number."""
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + _unsigned(rest) if rest else bytes([low])


def _signed(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    finished = rest == (-1 if low & 0x40 else 0)
    return bytes([low]) if finished else bytes([low | 0x80]) + _signed(rest)


def const(number: int) -> Code:
    return b"\x41" + _signed(number)


def _instruction(encoding: bytes) -> Callable[..., Code]:
    def emit(*operands: Code | int) -> Code:
        pushed = (const(each) if isinstance(each, int) else each for each in operands)
        return b"".join(pushed) + encoding

    return emit


def _vector_instruction(opcode: int, immediates: bytes = b"") -> Callable[..., Code]:
    return _instruction(b"\xfd" + _unsigned(opcode) + immediates)


_UNALIGNED = b"\x00\x00"

load = _instruction(b"\x28" + _UNALIGNED)
load_byte = _instruction(b"\x2d" + _UNALIGNED)
store_byte = _instruction(b"\x3a" + _UNALIGNED)
fill = _instruction(b"\xfc\x0b\x00")
add = _instruction(b"\x6a")
subtract = _instruction(b"\x6b")
multiply = _instruction(b"\x6c")
bit_and = _instruction(b"\x71")
bit_or = _instruction(b"\x72")
shift_left = _instruction(b"\x74")
shift_right = _instruction(b"\x76")
leave = _instruction(b"\x0f")
equal = _instruction(b"\x46")
below = _instruction(b"\x49")
at_least = _instruction(b"\x4f")

vector_load = _vector_instruction(0x00, _UNALIGNED)
vector_store = _vector_instruction(0x0B, _UNALIGNED)
vector_and = _vector_instruction(0x4E)
vector_and_not = _vector_instruction(0x4F)
vector_or = _vector_instruction(0x50)
vector_xor = _vector_instruction(0x51)
vector_any = _vector_instruction(0x53)
halves_left = _vector_instruction(0xCB)
halves_right = _vector_instruction(0xCD)


def copy_word(target: Code, source: Code) -> Code:
    """Copies eight bytes from one address to another."""
    return target + source + b"\x29" + _UNALIGNED + b"\x37" + _UNALIGNED


def vector_of(byte: int) -> Code:
    return _vector_instruction(0x0C, bytes([byte] * 16))()


class Function:
    """One function without parameters or results, built up statement by statement."""

    def __init__(self) -> None:
        self._types: list[int] = []
        self._opening = b""

    def arguments(self, count: int) -> list[Code]:
        """Declares locals, initialized from the 32-bit numbers at the start of memory."""
        made = [self.integer() for _ in range(count)]
        self._opening = b"".join(assign(local, load(4 * at)) for at, local in enumerate(made))
        return made

    def integer(self) -> Code:
        """Declares a local, and returns the code that reads it."""
        return self._local(0x7F)

    def vector(self) -> Code:
        return self._local(0x7B)

    def _local(self, kind: int) -> Code:
        self._types.append(kind)
        return b"\x20" + _unsigned(len(self._types) - 1)

    def module(self, *statements: Code) -> bytes:
        """Returns a module that exports this function as `run`, and its `memory`."""
        declared = _sequence([bytes([1, kind]) for kind in self._types])
        sections = {
            1: [b"\x60\x00\x00"],
            3: [b"\x00"],
            5: [b"\x00\x01"],
            7: [_sized(b"run") + b"\x00\x00", _sized(b"memory") + b"\x02\x00"],
            10: [_sized(declared + self._opening + b"".join(statements) + b"\x0b")],
        }
        body = (bytes([kind]) + _sized(_sequence(items)) for kind, items in sections.items())
        return b"\x00asm\x01\x00\x00\x00" + b"".join(body)


def assign(local: Code, value: Code) -> Code:
    return value + b"\x21" + local[1:]


def when(condition: Code, *body: Code) -> Code:
    return b"".join([condition, b"\x04\x40", *body, b"\x0b"])


def either(condition: Code, then: Sequence[Code], otherwise: Sequence[Code]) -> Code:
    return when(condition, *then, b"\x05", *otherwise)


def count_up(counter: Code, stop: Code, step: Code | int, *body: Code) -> Code:
    """for counter in range(0, stop, step): body"""
    block, loop, leave_if, again, end = b"\x02\x40", b"\x03\x40", b"\x0d\x01", b"\x0c\x00", b"\x0b"
    return b"".join(
        [
            assign(counter, const(0)),
            block + loop + at_least(counter, stop) + leave_if,
            *body,
            assign(counter, add(counter, step)),
            again + end + end,
        ]
    )


def _sized(content: bytes) -> bytes:
    return _unsigned(len(content)) + content


def _sequence(items: list[bytes]) -> bytes:
    return _unsigned(len(items)) + b"".join(items)
