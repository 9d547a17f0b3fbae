"""The pupil's page for a set of exercises."""

from life_core import Cell
from life_views.learn import Attempt, LessonAddress
from life_web.browser import clipboard, storage
from life_web.browser.dom import Element, Event, find, on, part, set_flag, set_items, set_text
from life_web.learn.board_row import BoardRow
from life_web.widgets import announce


class SetPage:
    def __init__(self, page: Element) -> None:
        self._page = page
        self._state: Attempt | None = None
        #: What Start again has cleared, until something is marked.
        self._cleared: Attempt | None = None
        self._boards = BoardRow(part("row", page), part("why", page), self._edited)
        on(page, "click", self._clicked)
        storage.on_change_elsewhere(
            lambda: self._show(_stored(self._state)) if self._state else None
        )

    def enter(self, place: LessonAddress) -> None:
        exercises, self._cleared = place.exercises, None
        has_set = exercises is not None and bool(exercises.problems)
        part("work", self._page).hidden, part("none", self._page).hidden = not has_set, has_set
        set_text(find("h2", self._page), exercises.heading if exercises else "A set of exercises")
        self._state = None
        if exercises and has_set:
            self._show(_stored(Attempt.resumed(exercises)))

    def pause(self) -> None:
        pass

    leave = pause

    def _edited(self, generation: int, cell: Cell) -> None:
        if self._state:
            self._cleared = None
            self._commit(self._state.toggle(generation, cell))
            announce(self._state.boards[generation].note)

    def _clicked(self, event: Event) -> None:
        button, state = event.target.closest("[data-action]"), self._state
        if not (button and state):
            return
        action = button.getAttribute("data-action")
        if action == "copy":
            self._copy(state.report)
        elif action == "check":
            self._commit(state := state.check())
            announce(f"{state.verdict} {state.score if state.is_finished else ''}".strip())
        elif action == "again":
            fresh = Attempt.resumed(state.exercises)
            self._cleared = self._cleared if state == fresh else state
            self._commit(fresh)
            announce(f"All marks are cleared. {fresh.place}")
        elif action == "restore" and (cleared := self._cleared):
            find('[data-action="again"]', self._page).focus()
            self._cleared = None
            self._commit(cleared)
            announce(f"The marks are back. {cleared.place}")
        else:
            self._commit(state := state.go_to(state.index + (1 if action == "next" else -1)))
            announce(state.place)

    def _commit(self, state: Attempt) -> None:
        is_kept = storage.shared.set(_name(state), state.progress)
        part("not-kept", self._page).hidden = is_kept
        self._show(state)

    def _show(self, state: Attempt) -> None:
        self._state, page = state, self._page
        self._boards.draw(state.boards)
        for name, text in (("place", state.place), ("verdict", state.verdict), ("copied", "")):
            set_text(part(name, page), text)
        set_items(part("details", page), state.details)
        spent = {
            "check": state.is_checked,
            "previous": state.index == 0,
            "next": state.index == len(state.answers) - 1,
        }
        for action, is_spent in spent.items():
            set_flag(find(f'[data-action="{action}"]', page), "aria-disabled", is_spent)
        find('[data-action="restore"]', page).hidden = self._cleared is None
        part("result", page).hidden = not state.is_finished
        set_text(part("report", page), state.report if state.is_finished else "")

    def _copy(self, report: str) -> None:
        def done(succeeded: bool) -> None:
            text = "Result copied." if succeeded else "Select the text above, and copy it."
            set_text(part("copied", self._page), text)
            announce(text)

        clipboard.write(report, done)


def _name(state: Attempt) -> str:
    return f"progress {state.exercises.fragment('set')}"


def _stored(state: Attempt) -> Attempt:
    progress = storage.shared.get(_name(state))
    return Attempt.resumed(state.exercises, progress) if progress else state
