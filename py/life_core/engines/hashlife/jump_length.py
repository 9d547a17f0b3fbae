"""Chooses how far HashLife jumps at once."""

from life_core.engines.hashlife.store import Outcome
from life_core.engines.work import SLICE_WORK

_FIRST = 32
_HEAVY_WORK = 15 * SLICE_WORK


class JumpLength:
    """Jumps start short and double. Heavy ones are halved, if their cost follows their length.

    Only a finished jump gives a state to show or to stop at. A chaotic pattern gains nothing from
    long jumps, so it may as well show progress. A regular one costs about the same for any jump.
    """

    def __init__(self) -> None:
        self.longest = _FIRST
        # The length and work of the last jump, and of the last one of another length.
        self._last = self._other = (0, 0.0)

    def record(self, length: int, work: float, outcome: Outcome) -> None:
        if length != self._last[0]:
            self._other = self._last
        self._last = (length, work)
        (_, shorter_work), (_, longer_work) = sorted((self._last, self._other))
        is_slow = work > _HEAVY_WORK and longer_work > 1.5 * shorter_work
        if outcome is Outcome.TOO_LONG or is_slow:
            self.longest = max(1, length // 2)
        elif outcome is Outcome.DONE:
            self.longest = max(self.longest, 2 * length)
