"""The exercise, and a teacher's ways to hand it out."""

from life_core import Cell
from life_core._learn.exercise import Exercise
from life_core._learn.experiment import Experiment
from life_core._learn.lessons import Place, worksheet_fragment
from life_core._words import link_copied, reach_of
from life_core.inspector._links import exercise_fragment
from life_web.browser import address, clipboard
from life_web.browser.dom import Element, find, on, part, set_text
from life_web.browser.tasks import spawn
from life_web.learn.experiment_panel import ExperimentPanel
from life_web.widgets.announcer import announce


class PredictLesson:
    def __init__(self, page: Element) -> None:
        self._page = page
        self._panel = ExperimentPanel(find("[data-experiment]", page), Exercise(), self._changed)
        on(part("copy-link", page), "click", lambda _: spawn(self._copy_link()))

    @property
    def _seed(self) -> frozenset[Cell]:
        assert isinstance(self._panel.state, Exercise)
        return self._panel.state.seed

    def enter(self, place: Place) -> None:
        if place.seed is not None and place.seed != self._seed:
            self._panel.show(Exercise(seed=place.seed))
        self._draw_links()

    def pause(self) -> None:
        pass

    leave = pause

    def _changed(self, _: Experiment) -> None:
        address.replace_fragment(exercise_fragment(self._seed))
        self._draw_links()

    def _draw_links(self) -> None:
        part("worksheet", self._page).setAttribute("href", worksheet_fragment(self._seed))
        set_text(part("copied", self._page), "")

    async def _copy_link(self) -> None:
        fragment = exercise_fragment(self._seed)
        address.replace_fragment(fragment)
        link = address.with_fragment(fragment)
        succeeded = await clipboard.write(link)
        text = link_copied(succeeded, "this exercise, without any marks") + reach_of(link)
        set_text(part("copied", self._page), text)
        announce(text)
