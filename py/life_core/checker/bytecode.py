"""Facts read from compiled code: which list an index missed, and where a count is compared."""

import dis
from functools import lru_cache
from types import CodeType, FrameType
from typing import NamedTuple

_RULE_NUMBERS = (2, 3, 4)
_VARIABLE_LOADS = ("LOAD_FAST", "LOAD_DEREF", "LOAD_GLOBAL", "LOAD_NAME", "STORE_FAST_LOAD")
_CONSTANT_LOADS = ("LOAD_CONST", "LOAD_SMALL_INT")


class Subscript(NamedTuple):
    """An index that was out of range, as in `new[row][column]`."""

    #: Whether a cell was being set or appended, and not read.
    writes: bool
    #: The length of each row of the variable, here `new`.
    row_lengths: tuple[int, ...]


@lru_cache(maxsize=256)
def _instructions(code: CodeType) -> list[dis.Instruction]:
    return [each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"]


@lru_cache(maxsize=256)
def spins_unseen(code: CodeType) -> bool:
    """Python 3.11 reports no lines for `while True: pass`, which is one jump to itself."""
    jumps = (each for each in _instructions(code) if each.opname == "JUMP_BACKWARD")
    return any(jump.argval == jump.offset for jump in jumps)


def value_of(name: str, frame: FrameType) -> object:
    return frame.f_locals.get(name, frame.f_globals.get(name))


def failed_subscript(frame: FrameType, offset: int) -> Subscript | None:
    """Returns the subscript at `offset`, if it indexes a variable that holds a list of lists."""
    found = _subscript_at(frame.f_code, offset)
    rows = found and value_of(found[0], frame)
    if not (found and isinstance(rows, list) and all(isinstance(row, list) for row in rows)):
        return None
    return Subscript(found[1], tuple(map(len, rows)))


@lru_cache(maxsize=256)
def _subscript_at(code: CodeType, offset: int) -> tuple[str, bool] | None:
    """Returns the variable's name, and whether it is written to."""
    instructions = _instructions(code)
    failed = max(at for at, each in enumerate(instructions) if each.offset <= offset)
    start, end = _span(instructions[failed])
    # The expression's instructions lie together, within its span, and the first loads the variable.
    first = failed
    while first and start <= (span := _span(instructions[first - 1]))[0] and span[1] <= end:
        first -= 1
    if _span(instructions[first])[0] == start:
        names = _names_loaded(instructions[first])[:1]
    else:
        names = _names_loaded(instructions[first - 1])[1:]  # One instruction may load two.
    writes = any(
        _span(each)[0] == start and (each.opname == "STORE_SUBSCR" or each.argval == "append")
        for each in instructions[failed:]
    )
    return (names[0], writes) if names else None


def _span(instruction: dis.Instruction) -> tuple[tuple[int, int], tuple[int, int]]:
    line, end_line, column, end_column = (each or 0 for each in instruction.positions or [0] * 4)
    return (line, column), (end_line, end_column)


def _names_loaded(instruction: dis.Instruction) -> tuple[str, ...]:
    if not instruction.opname.startswith(_VARIABLE_LOADS):
        return ()
    return instruction.argval if isinstance(instruction.argval, tuple) else (instruction.argval,)


@lru_cache(maxsize=256)
def count_comparisons(code: CodeType) -> dict[int, str | None]:
    """Where a value is compared with 2, 3 or 4: the variable, or None for a call's result."""
    found: dict[int, str | None] = {}
    instructions = _instructions(code)
    for a, b, c in zip(instructions, instructions[1:], instructions[2:], strict=False):
        if _is_rule_number(b) and c.opname in ("COMPARE_OP", "CONTAINS_OP"):
            if _names_loaded(a) or a.opname == "CALL":
                found[b.offset] = next(reversed(_names_loaded(a)), None)
        elif _is_rule_number(a) and _names_loaded(b) and c.opname in ("COMPARE_OP", "SWAP"):
            found[b.offset] = _names_loaded(b)[0]
    return found


def _is_rule_number(instruction: dis.Instruction) -> bool:
    value = instruction.argval if instruction.opname in _CONSTANT_LOADS else None
    values = value if isinstance(value, tuple | frozenset) else (value,)
    return bool(values) and all(each in _RULE_NUMBERS for each in values)


@lru_cache(maxsize=256)
def whole_numbers_in(code: CodeType) -> frozenset[int]:
    loaded = [each.argval for each in _instructions(code) if each.opname in _CONSTANT_LOADS]
    loaded += [each for value in loaded if isinstance(value, tuple | frozenset) for each in value]
    return frozenset(value for value in loaded if type(value) is int)
