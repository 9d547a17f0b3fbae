"""Random rules, grids and cells."""

from hypothesis import strategies as st

from life_core import RULE_NAMES, Bounds, Grid, Pattern, Rule

_LETTERS = {1: "ce", 2: "aceikn", 3: "aceijknqry", 4: "aceijknqrtwyz"}


@st.composite
def _conditions(draw, first, isotropic):
    text = ""
    for count in sorted(draw(st.sets(st.integers(first, 8)))):
        letters = _LETTERS.get(min(count, 8 - count)) if isotropic else None
        text += (
            f"{count}{''.join(sorted(draw(st.sets(st.sampled_from(letters))))) if letters else ''}"
        )
    return text


rules = st.one_of(
    st.sampled_from(["Life", *RULE_NAMES]),
    *(
        st.builds("B{}/S{}".format, _conditions(1, isotropic), _conditions(0, isotropic))
        for isotropic in (False, True)
    ),
).map(Rule.parse)

GRID_FORMS = [
    *("P{w},{h}", "P0,{h}", "P{w},0"),
    *("T{w},{h}", "T0,{h}", "T{w},0", "T{w}{s:+},{h}", "T{w},{h}{s:+}"),
    *("K{w}*,{h}", "K{w},{h}*", "K{w}*+1,{h}", "K{w},{h}*+1"),
    *("C{w},{h}", "S{w}"),
]
# Sizes around those of a tile and a vector, and one too large to lay out.
_sides = st.integers(1, 12) | st.sampled_from([62, 63, 64, 65, 126, 127, 128, 2_000_000_000])


def grids(forms=GRID_FORMS):
    def make(form, w, h, s):
        return Grid.parse(form.format(w=w, h=h, s=s))

    return st.builds(make, st.sampled_from(forms), _sides, _sides, st.integers(-5, 5))


_offsets = st.integers(-70, 70) | st.sampled_from([-4, 60, 124, -(2**31) - 3, 2**64 - 3])


@st.composite
def clusters(draw, offsets=_offsets):
    """Up to three patches of 8 x 8 random cells."""
    cells = set()
    for _ in range(draw(st.integers(1, 3))):
        patch = Bounds(draw(offsets), draw(offsets), 8, 8).cells()
        bits = int.from_bytes(draw(st.binary(min_size=8, max_size=8)))
        cells |= {cell for bit, cell in enumerate(patch) if bits >> bit & 1}
    return frozenset(cells)


def cells_on(grid, offsets=_offsets):
    """Patches that wrap onto the grid, and so often lie across its edges."""

    def fold(cells):
        return frozenset(
            (
                row % grid.height if grid.height else row,
                column % grid.width if grid.width else column,
            )
            for row, column in cells
        )

    return clusters(st.integers(-7, 0) | offsets if grid.bounded else offsets).map(fold)


_any_grid = st.just(Grid()) | grids()


@st.composite
def patterns(draw, grid=_any_grid, offsets=_offsets):
    rule = draw(rules).on(draw(grid))
    return Pattern(draw(cells_on(rule.grid, offsets)), rule)


near = st.integers(-70, 70)
