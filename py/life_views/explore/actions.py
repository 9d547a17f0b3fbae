"""What each button and key of Explore does to its state. Buttons name these in `data-action`."""

from collections.abc import Callable
from functools import partial

from life_views.explore import findings, telling
from life_views.explore.pace import SPEEDS
from life_views.explore.state import TOOLS, Explorer

Action = Callable[[Explorer], Explorer]


def _paused_then(name: str, *arguments: object) -> Action:
    return lambda state: state.paused().asking(name, *arguments)


def _change_speed(state: Explorer, steps: int) -> Explorer:
    state = state.with_speed(state.speed + steps)
    return state.saying(f"Speed: {SPEEDS[state.speed].text}.")


def _zoom(state: Explorer, steps: int) -> Explorer:
    state = state.zoomed(steps)
    return state.but(announcement=f"{state.camera.scale_text}.")


def _pan(state: Explorer, right: int, down: int) -> Explorer:
    return state.panned(-right * state.camera.width / 8, -down * state.camera.height / 8)


ACTIONS: dict[str, Action] = {
    "run": Explorer.start,
    "pause": Explorer.pause,
    "toggle-run": Explorer.toggle_run,
    "step": _paused_then("advance", 1),
    "step-back": _paused_then("step_back"),
    "reset": _paused_then("reset"),
    "faster": partial(_change_speed, steps=1),
    "slower": partial(_change_speed, steps=-1),
    "undo": _paused_then("undo"),
    "redo": _paused_then("redo"),
    "clear": lambda state: state.paused().but(selection=None).asking("clear"),
    "zoom-in": partial(_zoom, steps=1),
    "zoom-out": partial(_zoom, steps=-1),
    "fit": Explorer.fit,
    "follow": Explorer.toggle_follow,
    "pan-left": partial(_pan, right=-1, down=0),
    "pan-right": partial(_pan, right=1, down=0),
    "pan-up": partial(_pan, right=0, down=-1),
    "pan-down": partial(_pan, right=0, down=1),
    "next-live": lambda state: state.find_live(forward=True),
    "previous-live": lambda state: state.find_live(forward=False),
    "describe": lambda state: state.saying(telling.in_view(state)),
    "select-all": Explorer.select_all,
    "copy": lambda state: state.on_selection("copy", False),
    "cut": lambda state: state.on_selection("copy", True),
    "delete": lambda state: state.on_selection("erase"),
    "move": Explorer.lift,
    "rotate-right": lambda state: state.turn("right"),
    "rotate-left": lambda state: state.turn("left"),
    "mirror": lambda state: state.turn("mirror"),
    "flip": lambda state: state.turn("flip"),
    "place": lambda state: state.asking("place", state.aim),
    "open-held": _paused_then("open_held"),
    "go-there": findings.go_there,
    "labels": findings.toggle_labels,
    "activate": lambda state: state.activate(state.aim if state.status.held else state.cursor),
    "escape": Explorer.escape,
    **{tool: partial(Explorer.with_tool, tool=tool) for tool in TOOLS},
}

#: Key, action, and the words for the list. 'Ctrl' is Command too. Actions not above open things.
SHORTCUTS = (
    ("P", "toggle-run", "Run or pause"),
    (".", "step", "Step"),
    (",", "step-back", "Step back"),
    ("0", "reset", "Reset"),
    ("G", "go-to", "Go to a generation or a cell"),
    ("]", "faster", "Faster"),
    ("[", "slower", "Slower"),
    ("+", "zoom-in", "Zoom in"),
    ("-", "zoom-out", "Zoom out"),
    ("F", "fit", "Fit"),
    ("Shift+F", "follow", "Follow"),
    ("D", "draw", "Draw"),
    ("E", "erase", "Erase"),
    ("I", "inspect", "Inspect"),
    ("H", "pan", "Pan"),
    ("S", "select", "Select"),
    ("L", "line", "Line"),
    ("B", "rectangle", "Rectangle"),
    ("C", "circle", "Circle"),
    ("W", "focus-lens", "Go to the lens"),
    ("N", "next-live", "Next live cell"),
    ("Shift+N", "previous-live", "Previous live cell"),
    ("V", "describe", "Say what is in view"),
    ("A", "fate", "What becomes of it?"),
    ("M", "move", "Move the selection"),
    ("R", "rotate-right", "Rotate right"),
    ("Shift+R", "rotate-left", "Rotate left"),
    ("X", "mirror", "Flip left to right"),
    ("Y", "flip", "Flip top to bottom"),
    ("Delete", "delete", "Erase the selection"),
    ("Escape", "escape", "Cancel, or select nothing"),
    ("Ctrl+A", "select-all", "Select all"),
    ("Ctrl+C", "copy", "Copy"),
    ("Ctrl+X", "cut", "Cut"),
    ("Ctrl+Z", "undo", "Undo"),
    ("Ctrl+Shift+Z", "redo", "Redo"),
    ("?", "shortcuts", "This list"),
)
_BY_KEY = {key: action for key, action, _ in SHORTCUTS} | {
    "=": "zoom-in",
    "Backspace": "delete",
    "Ctrl+Y": "redo",
}
_ON_THE_BOARD = {
    "ArrowLeft": "pan-left",
    "ArrowRight": "pan-right",
    "ArrowUp": "pan-up",
    "ArrowDown": "pan-down",
    " ": "toggle-run",
    "Enter": "activate",
}


def action_for(key: str, *, control: bool, shift: bool, on_board: bool, single: bool) -> str | None:
    """`single` is whether keys of one character count: speech input can type them by accident."""
    if on_board and not control and key in _ON_THE_BOARD:
        return _ON_THE_BOARD[key]
    if len(key) == 1 and not (control or single):
        return None
    letter = len(key) == 1 and key.isalpha()
    return _BY_KEY.get(
        "Ctrl+" * control + "Shift+" * (shift and letter) + (key.upper() if letter else key)
    )
