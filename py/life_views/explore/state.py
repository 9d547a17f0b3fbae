"""The half of Explore that the page holds. Each event is a method that returns the next state."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from life_core.geometry import Bounds, Cell, centered, format_cell, spanning
from life_core.space import LONGEST_SPAN, SHAPES, Turn
from life_views.explore.camera import Camera
from life_views.explore.messages import Command, Detail, Finding, Reply, Status, Viewport, command
from life_views.explore.pace import SPEEDS, USUAL_SPEED, Trace

LENS_SIDE = 5
INVITATION = "Press Run to fire the gun, or draw on the board. The lens tells why any cell changes."

#: Each tool, and what it says when it is picked.
TOOLS = {
    "draw": "Draw: drag to draw. Press a cell, or Enter in the lens, to toggle it.",
    "erase": "Erase: drag over cells, or press Enter in the lens.",
    "inspect": "Inspect: choose any cell to put the lens there. Nothing changes.",
    "pan": "Pan: drag the board, press a spot to center it, or focus it and use the arrow keys.",
    "select": "Select: drag a box, or press Enter at two corners in the lens.",
    "line": "Line: drag, or press Enter at both ends in the lens.",
    "rectangle": "Rectangle: drag, or press Enter at two corners in the lens.",
    "circle": "Circle: drag from the center, or press Enter at the center and rim in the lens.",
}


class Touch(NamedTuple):
    pointer: int
    x: float
    y: float


class Drag(NamedTuple):
    #: A tool, or 'place', 'move' or 'pinch'.
    kind: str
    start: Cell
    end: Cell
    stroke: frozenset[Cell] = frozenset()
    #: For a pinch, the distance between the fingers at the last step of zoom.
    spread: float = 0.0
    panned: bool = False


class Sketch(NamedTuple):
    cells: frozenset[Cell]
    alive: bool


@dataclass(frozen=True)
class Explorer:
    status: Status = field(default_factory=Status)
    detail: Detail | None = None
    trace: Trace = field(default_factory=Trace)
    camera: Camera = field(default_factory=Camera)
    following: bool = False
    #: Each press of Run has its own number; 0 while paused.
    run: int = 0
    runs_so_far: int = 0
    speed: int = USUAL_SPEED
    tool: str = "draw"
    lens: Bounds = field(default_factory=lambda: Bounds(0, 0, LENS_SIDE, LENS_SIDE))
    cursor: Cell = (2, 2)
    #: The first of the two cells that a shape or a selection needs.
    anchor: Cell | None = None
    #: Searches for a live cell that have not been answered yet.
    searches: int = 0
    #: Counts the times that the cursor was sent somewhere, so that the lens can say where.
    finds: int = 0
    selection: Bounds | None = None
    aim: Cell = (2, 2)
    hover: Cell | None = None
    touches: tuple[Touch, ...] = ()
    drag: Drag | None = None
    #: A finished stroke, shown until the board that has it arrives.
    pending: Sketch | None = None
    finding: Finding | None = None
    #: The kind of object that was last visited, and which one of them.
    visit: tuple[int, int] | None = None
    labeled: bool = False
    notice: str = INVITATION
    warning: bool = False
    #: For the view to pass on, and then to clear with `delivered`.
    announcement: str = ""
    commands: tuple[Command, ...] = ()

    @property
    def viewport(self) -> Viewport:
        aim = self.aim if self.status.held or self.drag else (0, 0)
        return Viewport(self.camera.pixels, self.camera.zoom, self.lens, aim)

    def but(self, **changes: Any) -> "Explorer":
        return replace(self, **changes)

    def asking(self, name: str, *arguments: object) -> "Explorer":
        return self.but(commands=(*self.commands, command(name, *arguments)))

    def saying(self, notice: str, warning: bool = False) -> "Explorer":
        return self.but(notice=notice, warning=warning, announcement=notice)

    def delivered(self) -> "Explorer":
        return (
            self.but(announcement="", commands=()) if self.announcement or self.commands else self
        )

    def received(self, sent: Command, reply: Reply) -> "Explorer":
        """The workbench answered."""
        answer, status = reply.answer, reply.status
        trace = self.trace if status.lineage == self.status.lineage else Trace()
        if trace.samples[-1:] != ((status.generation, status.population),):
            trace = trace.with_sample(status.generation, status.population)
        state = self.but(
            status=status,
            trace=trace,
            detail=reply.detail or self.detail,
            selection=answer.selection or self.selection,
            searches=max(0, self.searches - (sent.name == "find")),
            pending=None if sent.name == "paint" else self.pending,
        )
        if answer.message:
            state = state.saying(answer.message, answer.refused)
        if answer.refused and sent.name in ("advance", "work"):
            return state.but(run=0).asking("stop", "")
        if answer.finding:
            return state.but(finding=answer.finding, notice="The answer is in the panel.")
        if sent.name == "open_studied" and state.finding and not answer.refused:
            state = state.but(finding=state.finding._replace(seed=status.seed))
        if box := answer.pointed_out:
            return state.inspecting(box.center).but(camera=state.camera.fitting(box.grown(12)))
        if answer.opened:
            return state.but(run=0).surveying()
        if answer.found:
            return state.inspecting(answer.found).but(finds=state.finds + (sent.name == "find"))
        if sent.name == "fill" and not answer.refused:
            return state.but(camera=state.camera.fitting(answer.value, state.camera.level))
        if sent.name in ("paste", "hold", "hold_entry") and status.held:
            return state.inspecting(state.camera.cells.center).but(selection=None)
        if sent.name in ("clear", "reset") and state._is_a_speck:
            return state.surveying()
        moved_on = status.generation != self.status.generation
        if state.following and moved_on and status.bounds and not state.drag:
            return state.but(camera=state.camera.fitting(status.bounds, state.camera.level))
        return state

    @property
    def _is_a_speck(self) -> bool:
        """Whether the camera is still far out, for a pattern that is no longer there."""
        _, _, width, height = self.camera.rectangle(self.status.bounds or self.lens)
        return self.camera.level < 2 and max(width, height) * 8 < self.camera.height

    # Time

    def start(self) -> "Explorer":
        if self.run:
            return self
        number = self.runs_so_far + 1
        return self.asking("stop", "").but(run=number, runs_so_far=number).saying("Running.")

    def pause(self) -> "Explorer":
        return self.but(run=0).asking("stop", "Paused.")

    def paused(self) -> "Explorer":
        """Paused without a word."""
        return self.but(run=0).asking("stop", "") if self.run else self

    def pause_because(self, cause: str) -> "Explorer":
        return (
            self.paused().saying(f"Paused because {cause}. Press Run to go on.")
            if self.run
            else self
        )

    def toggle_run(self) -> "Explorer":
        return self.pause() if self.run else self.start()

    @property
    def tick(self) -> Command:
        return command("advance", SPEEDS[self.speed].leap, self.run)

    def with_speed(self, speed: int) -> "Explorer":
        state = self.but(speed=max(0, min(speed, len(SPEEDS) - 1)))
        # A giant leap that is under way would hold up a slower speed.
        return state.asking("stop", "") if self.run and self.status.journey else state

    # The camera

    def fit(self) -> "Explorer":
        grid, box = self.status.rule.grid, self.status.bounds or self.lens
        whole = grid.extent(box)
        small_grid = grid.bounded and max(whole.height, whole.width) <= 1000
        return self.but(camera=self.camera.fitting(whole if small_grid else box))

    def surveying(self) -> "Explorer":
        """A first look at a new board."""
        grid, bounds = self.status.rule.grid, self.status.bounds
        state = self.but(selection=None, anchor=None)
        return state.inspecting((bounds or grid.extent(self.lens)).center).fit()

    def zoomed(self, steps: int, at: tuple[float, float] | None = None) -> "Explorer":
        # Following would undo a zoom that cuts the pattern off.
        camera, box = self.camera.zoomed(steps, at), self.status.bounds or self.lens
        fits = camera.fitting(box, camera.level).level == camera.level
        return self.but(camera=camera, following=self.following and fits)

    def panned(self, right: float, down: float) -> "Explorer":
        return self.but(camera=self.camera.panned(right, down), following=False)

    def toggle_follow(self) -> "Explorer":
        return self.but(following=False) if self.following else self.but(following=True).fit()

    # The lens

    def inspecting(self, cell: Cell) -> "Explorer":
        """The lens centered on a cell, and in sight."""
        lens = centered(cell, LENS_SIDE, LENS_SIDE)
        camera = self.camera.showing(Bounds(*cell, 1, 1))
        return self.but(lens=lens, cursor=cell, aim=cell, camera=camera)

    def cursor_at(self, cell: Cell) -> "Explorer":
        """The lens slides just far enough to hold the cursor."""
        top, left = (
            min(max(edge, value - LENS_SIDE + 1), value)
            for edge, value in zip(self.lens[:2], cell, strict=True)
        )
        lens = self.lens._replace(top=top, left=left)
        camera = self.camera if lens == self.lens else self.camera.showing(lens)
        return self.but(lens=lens, cursor=cell, aim=cell, camera=camera)

    def find_live(self, forward: bool) -> "Explorer":
        """Keys can come faster than answers; a search then goes on from the one before it."""
        start = None if self.searches else self.cursor
        return self.but(searches=self.searches + 1).asking("find", start, forward)

    # Tools

    def with_tool(self, tool: str) -> "Explorer":
        state = self.asking("drop", "") if self.status.held else self
        return state.but(tool=tool, anchor=None).saying(TOOLS[tool])

    def activate(self, cell: Cell) -> "Explorer":
        """One cell was chosen, in the lens or by a press on the board."""
        if self.status.held:
            return self.asking("place", cell)
        if self.tool == "draw":
            return self.asking("toggle", cell)
        if self.tool == "erase":
            return self.asking("paint", [cell], False)
        if self.tool in ("inspect", "pan"):
            return self.inspecting(cell).asking("explain", cell)
        if self.anchor is None:
            return self.but(anchor=cell).saying(
                f"Started at {format_cell(cell)}. Choose the second cell, or press Escape."
            )
        return self.spanned(self.anchor, cell)

    def spanned(self, start: Cell, end: Cell) -> "Explorer":
        """A shape or a selection got its second cell."""
        state, box = self.but(anchor=None), spanning(start, end)
        if self.tool == "select":
            return state.selecting(box)
        if max(box.height, box.width) > LONGEST_SPAN:
            return state.saying(f"A shape can span at most {LONGEST_SPAN:,} cells.", warning=True)
        return state.painting(Sketch(frozenset(SHAPES[self.tool](start, end)), True))

    def painting(self, sketch: Sketch) -> "Explorer":
        return self.but(pending=sketch).asking("paint", sketch.cells, sketch.alive)

    @property
    def _span(self) -> tuple[Cell, Cell] | None:
        if self.drag and self.drag.kind == self.tool and self.drag.start != self.drag.end:
            return self.drag.start, self.drag.end
        return (self.anchor, self.aim) if self.anchor else None

    @property
    def sketch(self) -> Sketch | None:
        """Cells to show that the board does not have yet."""
        if self.drag and len(self.drag.stroke) > 1:
            return Sketch(self.drag.stroke, self.drag.kind == "draw")
        span = self._span
        if span and self.tool in SHAPES and max(spanning(*span)[2:]) <= LONGEST_SPAN:
            return Sketch(frozenset(SHAPES[self.tool](*span)), True)
        return self.pending

    @property
    def marquee(self) -> Bounds | None:
        """The box to outline: what is held, being selected, or selected."""
        if held := self.status.held:
            return centered(self.aim, held.height, held.width)
        span = self._span
        return spanning(*span) if span and self.tool == "select" else self.selection

    def selecting(self, box: Bounds) -> "Explorer":
        corner = format_cell((box.top, box.left))
        return self.but(selection=box).saying(
            f"Selected {box.height:,} high by {box.width:,} wide from {corner}."
        )

    def select_all(self) -> "Explorer":
        if self.status.bounds is None:
            return self.saying("The board has no live cells to select.", warning=True)
        return self.selecting(self.status.bounds)

    def on_selection(self, name: str, *arguments: object) -> "Explorer":
        if self.selection is None:
            return self.saying("Select something first.", warning=True)
        return self.asking(name, self.selection, *arguments)

    def lift(self) -> "Explorer":
        state = self.paused().on_selection("lift")
        return state.inspecting(self.selection.center) if self.selection else state

    def turn(self, turn: Turn) -> "Explorer":
        return (
            self.asking("turn", None, turn) if self.status.held else self.on_selection("turn", turn)
        )

    def escape(self) -> "Explorer":
        """Lets go of the most recent thing."""
        if self.status.held:
            return self.asking("drop", "Nothing was placed.")
        if not self.run and (self.status.journey or self.status.study is not None):
            return self.asking("stop", "Canceled.")
        if self.anchor or self.drag:
            return self.but(anchor=None, drag=None).saying("Canceled.")
        return self.but(selection=None).saying("Nothing is selected.") if self.selection else self
