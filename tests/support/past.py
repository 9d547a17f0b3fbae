"""A board's past by plain stepping, and each cell's color worked out one cell at a time."""

from itertools import takewhile

from life_core import step


def history(cells, generations):
    """Oldest first."""
    past = [set(cells)]
    for _ in range(generations):
        past.append(set(step(past[-1])))
    return past


def expected_layers(coloring, past):
    now, ever = past[-1], set().union(*past)
    if coloring == "changes":
        return [now - past[-2], now & past[-2], past[-2] - now]
    if coloring == "envelope":
        return [now, ever - now]
    layers = [set() for _ in range(9)]
    for cell in ever:
        states = [cell in cells for cells in reversed(past)]
        spell = len(list(takewhile(states[0].__eq__, states)))
        if states[0]:
            layers[min(spell, 16).bit_length() - 1].add(cell)
        elif spell < 16:
            layers[4 + spell.bit_length()].add(cell)
    return layers
