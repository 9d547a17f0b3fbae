"""A rule's circuit on vectors of 128 cells. Kernels call these, and the gates are inlined."""

import operator
from collections.abc import Callable, Sequence

from life_core.engines.circuit import ROW_GATES, Circuit, Gate, Operator
from life_core.wasm import Vector

_OPERATORS: dict[Operator, Callable[[Vector, Vector], Vector]] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "and not": Vector.and_not,
}

Signals = Sequence[Vector]


def _evaluate(gates: Sequence[Gate], inputs: Signals) -> Signals:
    signals = list(inputs)
    for name, first, second in gates:
        signals.append(_OPERATORS[name](signals[first], signals[second]))
    return signals


def row_signals(west: Vector, center: Vector, east: Vector) -> Signals:
    return _evaluate(ROW_GATES, (west, center, east))


def next_states(circuit: Circuit, above: Signals, here: Signals, below: Signals) -> Vector:
    inputs = (*above, *here, *below, Vector.of(0), Vector.of(2**32 - 1))
    return _evaluate(circuit.gates, inputs)[circuit.output]
