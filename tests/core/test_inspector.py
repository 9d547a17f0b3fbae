import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_core import LifeError, decide, format_cells
from life_core.inspector import BOARD, PRESETS, RULE, RUN_INTERVAL_MS, Inspector

ACROSS = {(2, 1), (2, 2), (2, 3)}
UPRIGHT = {(1, 2), (2, 2), (3, 2)}
boards = st.frozensets(st.sampled_from(list(BOARD.cells())))


def test_it_opens_paused_on_the_blinker():
    state = Inspector()
    assert (state.live, state.generation, state.population) == (ACROSS, 0, 3)
    assert (state.running, state.transition, state.edit_explanation) == (False, None, "")
    assert state.preset == "Blinker"


def test_the_blinker_turns_and_turns_back():
    once = Inspector().step()
    assert (once.live, once.generation) == (UPRIGHT, 1)
    assert (once.step().live, once.step().generation) == (ACROSS, 2)


def test_the_block_stays_and_the_corner_dies():
    block, corner = (Inspector().load_preset(name) for name in ("Block", "Isolated corner"))
    assert block.live == block.step().live == {(1, 1), (1, 2), (2, 1), (2, 2)}
    assert (corner.live, corner.step().live) == ({(0, 0)}, set())
    assert all(preset.question.endswith("?") for preset in PRESETS.values())


def test_coordinates_come_in_row_order():
    assert format_cells({(3, 0), (0, 4), (0, 1)}) == "(0, 1), (0, 4), (3, 0)"
    assert format_cells(set()) == "None"


def test_the_transition_describes_all_of_the_generation_before():
    transition = Inspector().step().transition
    assert transition.source_generation == 0
    assert [each.cell for each in transition.decisions] == sorted(BOARD.cells())
    assert {each.cell for each in transition.decisions if each.before} == ACROSS
    assert transition.result == UPRIGHT


def test_only_a_running_board_follows_the_timer():
    assert RUN_INTERVAL_MS == 500
    running = Inspector().run().run()
    assert (running.generation, running.tick().generation, running.tick().running) == (0, 1, True)
    assert running.pause().tick().generation == 0


def test_hiding_pauses_and_says_so():
    hidden = Inspector().run().tick().hide()
    assert (hidden.running, hidden.tick().generation) == (False, 1)
    assert "hidden" in hidden.notice
    assert hidden.hide().notice == hidden.notice
    assert hidden.run().notice == Inspector().hide().notice == ""


@pytest.mark.parametrize(
    "event",
    [
        Inspector.reset,
        Inspector.step,
        Inspector.step_back,
        lambda state: state.load_preset("Block"),
    ],
)
def test_controls_pause_a_run(event):
    assert not event(Inspector().run().tick()).running


def test_an_edit_reports_the_grid_as_it_was_and_makes_a_new_seed():
    assert "reports its decision" in Inspector().edit_hint
    edited = Inspector().step().toggle((2, 2))
    assert edited.edit_explanation == (
        "Before the edit, (2, 2) was alive with 2 live neighbors and would have survived: "
        "2 neighbors keep a live cell alive."
    )
    assert edited.live == edited.seed == {(1, 2), (3, 2)}
    assert (edited.generation, edited.transition, edited.preset) == (0, None, None)


def test_an_edit_is_ignored_while_running():
    running = Inspector().run().tick()
    assert running.toggle((0, 0)) == running
    assert "running" in running.toggle((0, 0)).tick().notice
    assert "ignored" in running.edit_hint


def test_reset_restores_the_seed_and_clears_transition_and_explanation():
    later = Inspector().toggle((0, 0)).step()
    assert later.edit_explanation
    reset = later.reset()
    assert (reset.live, reset.generation) == (ACROSS | {(0, 0)}, 0)
    assert (reset.transition, reset.edit_explanation) == (None, "")


def test_step_back_stops_at_the_seed():
    assert Inspector().step().step().step_back() == Inspector().step()
    assert Inspector().step_back() == Inspector()
    assert "no step back" in Inspector().step_back().notice


@pytest.mark.parametrize(
    ("seed", "first", "line"),
    [
        (set(), 0, "The board is empty."),
        ({(0, 0), (1, 1), (2, 2)}, 2, "The board died at generation 2."),
        ({(0, 0), (0, 1), (1, 0)}, 2, "The board has stopped: no change since generation 1."),
        (ACROSS, 2, "The board repeats every 2 generations, from generation 0."),
    ],
)
def test_the_fate_shows_once_it_has_been_seen(seed, first, line):
    fates = [Inspector(frozenset(seed), generation).fate for generation in range(5)]
    assert fates == [""] * first + [line] * (5 - first)


@given(boards, st.integers(0, 150))
def test_any_generation_equals_stepping_there(seed, generation):
    live = seed
    for _ in range(generation):
        live = {cell for cell in BOARD.cells() if decide(cell, live, RULE).after}
    assert Inspector(seed, generation).live == live


@given(boards)
def test_previews_foretell_the_step(seed):
    state = Inspector(seed)
    assert tuple(map(state.preview, BOARD.cells())) == state.step().transition.decisions


def test_impossible_states_are_refused():
    with pytest.raises(LifeError, match=r"\(5, 0\) is outside"):
        Inspector().toggle((5, 0))
    with pytest.raises(LifeError, match="negative"):
        Inspector(generation=-1)
    with pytest.raises(LifeError, match="Blinker, Block and Isolated corner"):
        Inspector().load_preset("Glider")
