"""How effort is measured.

The core has no clock, so effort is counted in *work*: nominal microseconds, estimated from what
was computed. Work sizes the slices and picks the engine. It never changes a result.
"""

SLICE_WORK = 20_000
