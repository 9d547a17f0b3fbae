"""The half of Explore that holds the pattern. Each public method after `handle` is a command."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from life_core import LifeError, library, narration
from life_core.counts import abbreviated
from life_core.formats import from_link, read_pattern, to_link, write_pattern
from life_core.geometry import Bounds, Cell, format_cell
from life_core.pattern import Pattern
from life_core.render import WHITE, to_bitmap
from life_core.rules import UNBOUNDED, Rule, decide
from life_core.space import CellSet, Turn, editing
from life_core.text import counted, state_word
from life_core.wasm import WasmHost
from life_views.explore import exports, looking, records
from life_views.explore.hand import Hand
from life_views.explore.messages import LONGEST_NAME, Answer, Reply, Request, card_for
from life_views.explore.study import Study
from life_views.explore.timeline import Board, Timeline

_TURNED: dict[Turn, str] = {
    "right": "Rotated right.",
    "left": "Rotated left.",
    "mirror": "Flipped left to right.",
    "flip": "Flipped top to bottom.",
}


class Workbench:
    def __init__(self, wasm: WasmHost | None = None) -> None:
        self._wasm = wasm
        self._opening = library.entry(library.OPENING).pattern
        self._timeline = Timeline(Board(self._opening, self._opening), wasm)
        self._hand: Hand | None = None
        self._copied = ""
        self._found: Cell = (0, 0)
        self._in_run = False
        self._study: Study | None = None
        self._on_arrival: Answer | None = None

    def handle(self, request: Request, more_time: Callable[[], bool]) -> Reply:
        """Carries out a command, then works on any jump while there is time, then looks."""
        name, before = request.command.name, self._now
        jump = None if self._in_run else self._timeline.journey
        try:
            answer: Answer = getattr(self, name)(*request.command.arguments)
            if name in ("advance", "go_to", "step_back", "reset", "study", "work"):
                answer = self._go_on(more_time) or answer
            elif (
                jump
                and not self._timeline.journey
                and self._now.generation == before.generation
                and name != "stop"
            ):
                stopped = f"That stopped the jump at generation {before.generation:,}."
                answer = answer._replace(message=f"{answer.message} {stopped}".strip())
        except LifeError as error:
            answer = Answer(str(error), refused=True)
        if self._hand and self._hand.origin and self._now is not before:
            self._hand = None  # What was being moved is no longer there.
        if request.viewport and not self._in_run:
            self._timeline.recall()
        progress = self._study.progress if self._study and self._studying else None
        return looking.reply(request, answer, self._timeline, self._hand, progress, self._in_run)

    def rehearse(self) -> None:
        """A browser compiles well only what has been busy, so a small job speeds up the first."""
        soup = Pattern(editing.random_cells(Bounds(0, 0, 16, 640), 50, "rehearsal"))
        rows = write_pattern(soup).partition("\n")[2].replace("!", "$")
        soup = read_pattern(f"x = 640, y = 384\n{rows * 24}!", wasm=self._wasm)
        later = self._timeline.rehearse(soup, 100)
        self._timeline.rehearse(Pattern(soup.cells.window(Bounds(0, 0, 16, 32))), 2**14)
        to_bitmap(later.cells, Bounds(0, 0, 512, 512), 1, WHITE)

    def _go_on(self, more_time: Callable[[], bool]) -> Answer | None:
        """Works on a jump, or else on an analysis. There is an answer when one of them ends."""
        timeline = self._timeline
        if self._studying and self._study and timeline.journey is None:
            finding = self._study.work(more_time)
            return finding and Answer(finding.fate.summary, finding=finding)
        was_jumping = timeline.journey is not None and not self._in_run
        timeline.work(more_time)
        if not was_jumping or timeline.journey:
            return None
        arrival, self._on_arrival = self._on_arrival, None
        return arrival or Answer(self._figures)

    # Time

    def look(self) -> Answer:
        return Answer()

    def work(self) -> Answer:
        return Answer()

    def advance(self, generations: int, run: int | None = None) -> Answer:
        self._timeline.go_to(self._now.generation + generations, run)
        self._in_run = run is not None
        return Answer()

    def go_to(self, generation: int) -> Answer:
        self._in_run = False
        self._timeline.go_to(generation)
        going = f"Going to generation {abbreviated(generation)}."
        return Answer(going if self._timeline.journey else self._figures)

    def step_back(self) -> Answer:
        return self.go_to(self._now.generation - 1)

    def reset(self) -> Answer:
        return self.go_to(self._timeline.board.seed.generation)

    def stop(self, word: str) -> Answer:
        self._in_run = False
        self._timeline.stop()
        self._on_arrival = None
        if self._studying:
            self._study = None
        return Answer(word and f"{word} {self._figures}")

    def undo(self) -> Answer:
        return self._through_history(self._timeline.undo, "Undone.")

    def redo(self) -> Answer:
        return self._through_history(self._timeline.redo, "Redone.")

    # Whole boards

    def resume(self, record: bytes) -> Answer:
        self._timeline = Timeline(records.from_record(record), self._wasm)
        return Answer(f"Your board is back as you left it. {self._figures}")

    def open(self, data: bytes | str, file_name: str = "") -> Answer:
        pattern = read_pattern(data, wasm=self._wasm)
        stem = re.sub(r"(\.[a-z]{2,5})?(\.gz)?$", "", file_name, count=1, flags=re.I)
        return self._open(replace(pattern, name=pattern.name or stem))

    def open_link(self, fragment: str) -> Answer:
        return self._open(from_link(fragment))

    def open_entry(self, name: str) -> Answer:
        return self._open(library.entry(name).pattern)

    def open_cells(self, cells: Iterable[Cell], name: str) -> Answer:
        return self._open(Pattern(cells, name=name))

    def open_pattern(self, pattern: Pattern) -> Answer:
        return self._open(pattern)

    def open_record(self, record: bytes) -> Answer:
        board = records.from_record(record)
        return self._open(board.now, board)

    def open_held(self) -> Answer:
        if self._hand is None or self._hand.pattern is None:
            raise LifeError("There is no pattern to open.")
        return self._open(self._hand.pattern)

    def set_rule(self, text: str) -> Answer:
        rule = Rule.parse(text)
        cells = editing.onto(self._now.cells, rule.grid)
        moved = cells is not self._now.cells
        self._timeline.edit(replace(self._now, rule=rule, cells=cells))
        message = f"The rule is now {rule}." + " The pattern moved to its middle." * moved
        return Answer(message, found=cells.bounds.center if moved and cells.bounds else None)

    # Editing

    def toggle(self, cell: Cell) -> Answer:
        if not self._now.rule.grid.holds(cell):
            raise LifeError(f"{format_cell(cell)} is outside the grid.")
        decision = decide(cell, self._now.cells, self._now.rule)
        self._edit(self._now.cells ^ {cell})
        now = state_word(not decision.before).lower()
        return Answer(f"{narration.before_edit(decision)} Now {now}.")

    def paint(self, cells: Iterable[Cell], alive: bool) -> Answer:
        stroke, before = CellSet(filter(self._now.rule.grid.holds, cells)), self._now.cells
        if not stroke:
            raise LifeError("Those cells are outside the grid.")
        self._edit(before | stroke if alive else before - stroke)
        changed = abs(self._now.cells.population - before.population)
        return Answer(f"{'Drew' if alive else 'Erased'} {counted(changed, 'cell')}.")

    def erase(self, box: Bounds) -> Answer:
        taken = self._now.cells.window(box)
        self._edit(self._now.cells - taken)
        return Answer(f"Erased {counted(taken.population, 'cell')}.")

    def clear(self) -> Answer:
        empty = Pattern(rule=self._now.rule)
        self._timeline.open(Board(empty, empty))
        self._hand = None
        return Answer("Cleared the board. Undo brings it back.")

    def fill(self, box: Bounds, percent: float, seed: str) -> Answer:
        box = box.overlap(self._now.rule.grid.extent(box))
        cells = editing.random_cells(box, percent, seed)
        if rest := self._now.cells - CellSet.filled(box):
            self._edit(rest | cells)
        else:
            name = f"Random, {percent:g}%, seed {seed}"
            self._timeline.edit(Pattern(cells, self._now.rule, self._now.generation, name))
        return Answer(f"Filled with {counted(cells.population, 'live cell')}.", value=box)

    def turn(self, box: Bounds | None, turn: Turn) -> Answer:
        """Turns what is held, or else a selection."""
        if self._hand:
            self._hand = self._hand.turned(turn)
            return Answer(_TURNED[turn])
        assert box is not None
        taken = self._now.cells.window(box)
        cells, box = editing.turned(taken, box, turn)
        self._edit((self._now.cells - taken) | cells)
        return Answer(_TURNED[turn], selection=box)

    def copy(self, box: Bounds, cut: bool) -> Answer:
        cells = self._now.cells.window(box)
        if cells.bounds is None:
            raise LifeError("The selection has no live cells.")
        rule = self._now.rule.on(UNBOUNDED)
        self._copied = write_pattern(
            Pattern(cells.moved(-cells.bounds.top, -cells.bounds.left), rule)
        )
        if cut:
            self.erase(box)
        done = f"{'Cut' if cut else 'Copied'} {counted(cells.population, 'cell')} as RLE."
        return Answer(done, self._copied)

    def paste(self, text: str | None) -> Answer:
        """None stands for the last copy. Onto an untouched or empty board, other text is opened."""
        own = text is None or text.split() == self._copied.split()
        if text is None and not self._copied:
            raise LifeError(
                "The browser keeps the clipboard to itself. Press Ctrl+V, or use Import."
            )
        pattern = read_pattern(self._copied if text is None else text)
        untouched = self._timeline.board.seed == self._opening
        if not own and (untouched or not (self._now.cells or self._now.rule.grid.bounded)):
            return self._open(pattern)
        return self._hold(pattern)

    def hold(self, text: str) -> Answer:
        return self._hold(read_pattern(text))

    def hold_entry(self, name: str) -> Answer:
        return self._hold(library.entry(name).pattern)

    def lift(self, box: Bounds) -> Answer:
        self._hand = Hand.lifting(self._now.cells, box)
        return Answer("Moving the selection. Choose where its middle goes.")

    def drop(self, message: str) -> Answer:
        self._hand = None
        return Answer(message)

    def place(self, aim: Cell) -> Answer:
        if (hand := self._hand) is None:
            return Answer()
        self._edit(hand.placed_on(self._now.cells, aim))
        self._hand = None
        done = f"Placed {counted(hand.cells.population, 'cell')} around {format_cell(aim)}."
        return Answer(done, selection=hand.box_around(aim) if hand.origin else None)

    # Questions

    def find(self, start: Cell | None, forward: bool) -> Answer:
        self._found = editing.next_live(self._now.cells, start or self._found, forward)
        return Answer(found=self._found)

    def study(self, selection: Bounds | None, budget: int) -> Answer:
        self.stop("")
        timeline = self._timeline
        self._study = Study(timeline.board, timeline.seed_number, selection, budget, self._wasm)
        return Answer()

    def open_studied(self) -> Answer:
        if self._study is None:
            raise LifeError("Ask what becomes of it again first.")
        return self._open(self._study.subject)

    def point_out(self, box: Bounds, words: str) -> Answer:
        """Answers now, or at the end of the jump under way."""
        answer = Answer(words, pointed_out=box)
        self._on_arrival = answer if self._timeline.journey else None
        return Answer() if self._on_arrival else answer

    def export(self, ending: str) -> Answer:
        return exports.export(self._now, ending)

    def link(self) -> Answer:
        return Answer(value=to_link(self._now))

    def record(self) -> Answer:
        return Answer(value=records.to_record(self._timeline.board))

    def named_record(self, name: str) -> Answer:
        board = self._timeline.board
        seed, now = replace(board.seed, name=name), replace(board.now, name=name)
        return Answer(value=records.to_record(board._replace(seed=seed, now=now)))

    def explain(self, cell: Cell) -> Answer:
        return Answer(narration.next_step(decide(cell, self._now.cells, self._now.rule)))

    def cards(self) -> Answer:
        return Answer(value=[card_for(each) for each in library.ENTRIES])

    @property
    def _now(self) -> Pattern:
        return self._timeline.board.now

    @property
    def _studying(self) -> bool:
        return self._study is not None and not self._study.finished

    @property
    def _figures(self) -> str:
        return f"Generation {self._now.generation:,}, population {self._now.cells.population:,}."

    def _edit(self, cells: CellSet) -> None:
        self._timeline.edit(replace(self._now, cells=cells))

    def _through_history(self, move: Callable[[], None], word: str) -> Answer:
        lineage = self._timeline.board.lineage
        move()
        self._hand, self._in_run = None, False
        return Answer(f"{word} {self._figures}", opened=self._timeline.board.lineage != lineage)

    def _open(self, pattern: Pattern, board: Board | None = None) -> Answer:
        self._timeline.open(board or Board(pattern, pattern))
        self._hand, self._in_run = None, False
        name = pattern.name[:LONGEST_NAME] or "the pattern"
        return Answer(" ".join([f"Opened {name}.", self._figures, *pattern.warnings]), opened=True)

    def _hold(self, pattern: Pattern) -> Answer:
        self._hand = Hand.holding(pattern)
        sentences = ["Choose where it goes: press on the board, or on a cell of the lens."]
        if pattern.rule.on(self._now.rule.grid) != self._now.rule:
            sentences.append(f"It is meant for {pattern.rule}; open it as a new board to get that.")
        return Answer(" ".join([*sentences, *pattern.warnings]))
