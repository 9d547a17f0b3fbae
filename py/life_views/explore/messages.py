"""What the page asks of the workbench, and what comes back."""

from typing import Any, NamedTuple

from life_core.analysis import Fate
from life_core.geometry import Bounds, Cell
from life_core.library import Entry
from life_core.render import Bitmap, outline
from life_core.rules import LIFE, Rule

LONGEST_NAME = 200


class Command(NamedTuple):
    """A call of the Workbench method of this name."""

    name: str
    arguments: tuple[Any, ...] = ()


def command(name: str, *arguments: object) -> Command:
    return Command(name, arguments)


class Viewport(NamedTuple):
    """What the page is looking at. Pixels are squares of 2**zoom cells."""

    pixels: Bounds
    zoom: int
    lens: Bounds
    #: Where the middle of a held pattern would land.
    aim: Cell


class Request(NamedTuple):
    command: Command
    #: None while the view is not shown.
    viewport: Viewport | None
    #: Whether to send a Detail too. A fast run or a jump asks only a few times a second.
    detailed: bool = True


class Held(NamedTuple):
    """A pattern waiting to be placed."""

    name: str
    height: int
    width: int
    #: False for a part of the board that is being moved.
    can_open: bool


class Journey(NamedTuple):
    start: int
    reached: int
    target: int


class Finding(NamedTuple):
    fate: Fate
    #: The seed that it is about; None for a selection.
    seed: int | None


class Status(NamedTuple):
    rule: Rule = LIFE
    generation: int = 0
    population: int = 0
    bounds: Bounds | None = None
    name: str = ""
    notes: str = ""
    can_undo: bool = False
    can_redo: bool = False
    held: Held | None = None
    #: The jump under way.
    journey: Journey | None = None
    #: Whether there is work left: a jump, an analysis, or finding the generation before this one.
    busy: bool = False
    #: Changes with every change of the board.
    revision: int = 0
    #: Changes when the board is replaced by an unrelated one.
    lineage: int = 0
    #: Changes with each edit or load.
    seed: int = 0
    #: The share of its budget that an analysis under way has used.
    study: float | None = None
    edited: bool = False


class Detail(NamedTuple):
    """The cells around the lens, with a margin so that the lens can move without waiting."""

    known: Bounds
    generation: int
    live: frozenset[Cell]
    #: One generation earlier, where that is known.
    earlier: frozenset[Cell] | None
    in_view: int


class Answer(NamedTuple):
    message: str = ""
    value: Any = None
    refused: bool = False
    #: The page should fit the board, select this, or move the lens here.
    opened: bool = False
    selection: Bounds | None = None
    found: Cell | None = None
    #: The page should look closely at this.
    pointed_out: Bounds | None = None
    finding: Finding | None = None


class Reply(NamedTuple):
    answer: Answer
    status: Status
    board: Bitmap | None = None
    held: Bitmap | None = None
    detail: Detail | None = None
    #: If not, the last pictures still stand.
    looked: bool = False


class Download(NamedTuple):
    file_name: str
    content: bytes


class Card(NamedTuple):
    """A library entry as it is shown."""

    name: str
    kind: str
    facts: str
    description: str
    size: Cell
    #: SVG path data.
    outline: str


def card_for(entry: Entry) -> Card:
    cells = entry.pattern.cells
    assert cells.bounds is not None
    size, path = (cells.bounds.height, cells.bounds.width), outline(cells.runs(), cells.bounds)
    return Card(entry.name, entry.kind, entry.facts, entry.description, size, path)
