"""Long computations as generators, which yield between short slices and return their result."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")


Work = Generator[None, None, _T]
