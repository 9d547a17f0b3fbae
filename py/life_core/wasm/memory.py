"""A kernel's views of linear memory: structs and arrays, each of which is only an address."""

from inspect import get_annotations
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from life_core.wasm import assembler as asm
from life_core.wasm.values import Comparable, Integer, Value, Vector, code_of, emit, result

T = TypeVar("T")

#: A struct field of 16 bits.
Short = Annotated[int, "16 bits"]


class _Cell(NamedTuple):
    """How one field or array element is stored."""

    kind: type[Value]
    size: int
    load_instruction: bytes
    store_instruction: bytes

    def load(self, address: bytes, offset: int) -> Any:
        return result(self.kind, address, self.load_instruction, b"\x00", asm.unsigned(offset))

    def store(self, address: bytes, offset: int, value: object) -> None:
        code = code_of(value, self.kind)
        emit(address, code, self.store_instruction, b"\x00", asm.unsigned(offset))


_BYTE = _Cell(Integer, 1, b"\x2d", b"\x3a")
_SHORT = _Cell(Integer, 2, b"\x2f", b"\x3b")
_WORD = _Cell(Integer, 4, b"\x28", b"\x36")
_VECTOR = _Cell(Vector, 16, asm.vector_instruction(0x00), asm.vector_instruction(0x0B))


class _Pointer(Comparable):
    """True unless its address is 0."""

    def __init__(self, address: int) -> None:
        self.code = code_of(address)

    @property
    def address(self) -> int:
        return cast("int", Integer.pushed_by(self.code))


class Struct(_Pointer):
    """Its annotations are its fields, in order and without padding.

    A field is an `int`, a `Short`, a `Vector`, or the address of a struct or an array.
    """

    SIZE: ClassVar[int]
    OFFSETS: ClassVar[dict[str, int]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.SIZE, cls.OFFSETS = 0, {}
        plain = {int: _WORD, bool: _WORD, Short: _SHORT, Vector: _VECTOR}
        for name, kind in get_annotations(cls).items():
            cell = plain.get(kind) or _WORD._replace(kind=cls if kind == cls.__name__ else kind)
            setattr(cls, name, _field(cell, cls.SIZE))
            cls.OFFSETS[name] = cls.SIZE
            cls.SIZE += cell.size


def _field(cell: _Cell, offset: int) -> property:
    return property(
        lambda self: cell.load(self.code, offset),
        lambda self, value: cell.store(self.code, offset, value),
    )


class _Array(_Pointer, Generic[T]):
    """Has no length, and no check of its indexes. A negative index is before its address."""

    _CELL: ClassVar[_Cell]
    __iter__ = None

    def _place(self, index: int) -> tuple[bytes, int]:
        if isinstance(index, int) and index >= 0:
            return self.code, index * self._CELL.size
        return code_of(self.address + index * self._CELL.size), 0

    def __getitem__(self, index: int) -> T:
        element: T = self._CELL.load(*self._place(index))
        return element

    def __setitem__(self, index: int, value: T) -> None:
        self._CELL.store(*self._place(index), value)


class Bytes(_Array[int]):
    _CELL = _BYTE


class Shorts(_Array[int]):
    _CELL = _SHORT


class Words(_Array[int]):
    _CELL = _WORD


class Vectors(_Array[Vector]):
    _CELL = _VECTOR


def clear(address: int, size: int) -> None:
    emit(code_of(address), code_of(0), code_of(size), b"\xfc\x0b\x00")
