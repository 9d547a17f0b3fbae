"""Converts between the bitmaps of a StateMap's planes, one after another, and a byte a cell."""

from life_core.wasm import Bytes, Words, compiled

_EACH_BYTE = 0x01010101
# Multiplying by these moves four bits to one in each byte of a word, and back to its top byte.
_APART, _TOGETHER = 0x00204081, 0x01020408


@compiled
def spread(bitmaps: int, size: int, depth: int, states: int) -> None:
    """`size` is the number of bytes in each of `depth` bitmaps."""
    for index in range(size):
        low, high = 0, 0
        for plane in range(depth):
            bits = Bytes(bitmaps + plane * size)[index]
            low |= ((bits & 15) * _APART & _EACH_BYTE) << plane
            high |= ((bits >> 4) * _APART & _EACH_BYTE) << plane
        target = Words(states + 8 * index)
        target[0], target[1] = low, high


@compiled
def squeeze(states: int, bitmaps: int, size: int, depth: int) -> int:
    """Returns the number of bits that are set."""
    count = 0
    for index in range(size):
        source = Words(states + 8 * index)
        low, high = source[0], source[1]
        for plane in range(depth):
            first = (low >> plane & _EACH_BYTE) * _TOGETHER >> 24
            bits = first | (high >> plane & _EACH_BYTE) * _TOGETHER >> 24 << 4
            Bytes(bitmaps + plane * size)[index] = bits
            count += bits.bit_count()
    return count
