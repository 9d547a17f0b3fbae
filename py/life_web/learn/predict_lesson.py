"""The prediction exercise, with its link and worksheet for teachers."""

from life_core import Cell
from life_core.addresses import exercise_fragment
from life_core.inspector import Inspector, to_fragment
from life_core.text import file_link_note, link_copied
from life_views.learn import FIRST_SEED, Exercise, Experiment, LessonAddress, worksheet_fragment
from life_web.browser import address, clipboard, storage
from life_web.browser.dom import Element, find, has_focus, on, part, reveal, set_text
from life_web.learn.experiment_panel import ExperimentPanel
from life_web.widgets import announce


class PredictLesson:
    def __init__(self, page: Element) -> None:
        self._page = page
        self._seed = FIRST_SEED
        self._panel = ExperimentPanel(
            find("[data-experiment]", page), _resumed(self._seed), self._changed
        )
        on(part("copy-link", page), "click", lambda _: self._copy_link())

    def enter(self, place: LessonAddress) -> None:
        if place.seed is not None and place.seed != self._seed:
            self._seed = place.seed
            self._panel.show(_resumed(place.seed))
        self._draw_links()

    def pause(self) -> None:
        pass

    leave = pause

    def _changed(self, state: Experiment) -> None:
        assert isinstance(state, Exercise)
        address.replace_fragment(exercise_fragment(self._seed))
        if state.seed == self._seed:
            storage.this_tab.set(exercise_fragment(state.seed), state.progress)
            if state.checked and not has_focus(boards := part("boards", self._page)):
                reveal(boards)
        else:
            # Back must lead to the exercise before, which may be a teacher's.
            self._seed = state.seed
            address.push_fragment(exercise_fragment(state.seed))
            self._panel.show(_resumed(state.seed))
        self._draw_links()

    def _draw_links(self) -> None:
        part("worksheet", self._page).setAttribute("href", worksheet_fragment(self._seed))
        board = to_fragment(Inspector(self._seed)) or "#/"
        part("inspector", self._page).setAttribute("href", board)
        set_text(part("copied", self._page), "")

    def _copy_link(self) -> None:
        fragment = exercise_fragment(self._seed)
        address.replace_fragment(fragment)
        link = address.with_fragment(fragment)

        def done(succeeded: bool) -> None:
            text = link_copied(succeeded, "this exercise, without any marks") + file_link_note(link)
            set_text(part("copied", self._page), text)
            reveal(part("copied", self._page))
            announce(text)

        clipboard.write(link, done)


def _resumed(seed: frozenset[Cell]) -> Exercise:
    """Marks are kept for this tab alone, so that the next pupil at the computer starts afresh."""
    return Exercise.resumed(seed, storage.this_tab.get(exercise_fragment(seed)) or "")
