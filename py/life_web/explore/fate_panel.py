"""The panel that shows the pattern's fate."""

from functools import partial

from life_core import LifeError
from life_core.analysis import DEFAULT_BUDGET, Fate, Species
from life_core.counts import read_count
from life_core.geometry import Bounds
from life_core.render import path_data
from life_views.explore.page import Explorer, fate_actions
from life_views.explore.scheduler import Scheduler
from life_web.browser.dom import (
    Element,
    Event,
    find,
    from_template,
    has_focus,
    on,
    part,
    set_attribute,
    set_text,
    show_text,
)
from life_web.explore.readout import bring_board_into_view
from life_web.widgets import draw_thumbnail

_MOST_KINDS = 200


class FatePanel:
    def __init__(self, root: Element, scheduler: Scheduler) -> None:
        self._root = root
        self._scheduler = scheduler
        self._panel = part("fate", root)
        self._drawn: tuple[object, ...] = ()
        self._listed: Fate | None = None
        self._part("budget").value = f"{DEFAULT_BUDGET:,}"
        on(self._part("budget-form"), "submit", self._submitted)
        on(self._part("census"), "click", self._chosen)
        on(self._part("close-fate"), "click", lambda _: self._close())

    def open(self) -> None:
        self._panel.hidden = False
        self._part("fate-title").focus()
        self._analyze()

    def draw(self, state: Explorer) -> None:
        fate, progress = (
            state.fate.result.fate if state.fate.result else None,
            state.status.analysis,
        )
        scene = (id(fate), progress, fate_actions.scope(state), state.fate.labeled)
        if scene == self._drawn:
            return
        self._drawn = scene
        for name, shown in (
            ("analyzing", progress is not None),
            ("answer", fate is not None),
            ("go-there", bool(fate and fate.settles_at is not None)),
            ("labels", bool(fate and fate.census)),
        ):
            if not shown and has_focus(self._part(name)):
                self._part("fate-title").focus()
            self._part(name).hidden = not shown
        set_attribute(find("progress", self._panel), "value", str(progress or 0))
        set_attribute(self._part("labels"), "aria-pressed", str(state.fate.labeled).lower())
        show_text(self._part("scope"), fate_actions.scope(state))
        if fate and fate is not self._listed:
            self._listed = fate
            set_text(self._part("sentence"), fate.summary)
            set_text(self._part("evidence"), fate.evidence)
            set_text(self._part("go-there"), f"Go to generation {fate.settles_at or 0:,}")
            kinds = fate.census or ()
            self._part("census").replaceChildren(*map(_item, range(_MOST_KINDS), kinds))
            more = len(kinds) - _MOST_KINDS
            show_text(self._part("more"), f"And {more:,} rarer kinds." if more > 0 else "")

    def _part(self, name: str) -> Element:
        return part(name, self._panel)

    def _analyze(self) -> None:
        try:
            budget = read_count(self._part("budget").value)
        except LifeError as error:
            self._scheduler.commit(self._scheduler.state.saying(str(error), warning=True))
            self._part("budget").focus()
        else:
            self._scheduler.do(partial(fate_actions.analyze, budget=budget))

    def _submitted(self, event: Event) -> None:
        event.preventDefault()
        self._analyze()

    def _chosen(self, event: Event) -> None:
        if button := event.target.closest("button"):
            self._scheduler.do(partial(fate_actions.visit, index=int(button.value)))
            bring_board_into_view()

    def _close(self) -> None:
        self._panel.hidden = True
        find('[data-action="fate"]', self._root).focus()
        self._scheduler.do(fate_actions.close)


def _item(index: int, species: Species) -> Element:
    item = from_template("species")
    find("button", item).value = str(index)
    set_text(part("label", item), f"{species.count:,} \xd7 {species.name or 'unnamed'}")
    set_text(part("nature", item), species.nature)
    set_text(part("code", item), species.apgcode)
    height, width = (max(values) + 1 for values in zip(*species.cells, strict=True))
    draw_thumbnail(item, (height, width), path_data(species.cells, Bounds(0, 0, height, width)))
    return item
