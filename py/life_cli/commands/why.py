"""Explain one cell: what happened to it, since when, and which starting cells it descends from."""

import argparse
import json
from typing import NamedTuple

from life_cli import files, progress
from life_cli.console import CommandError, show
from life_core import Cell, LifeError, decide, format_cells, narration
from life_core.analysis import Simulator, Work
from life_core.causes import Ancestry, Replay, since, trace
from life_core.counts import read_cell
from life_core.geometry import format_cell

_MOST_CELLS_LISTED = 200


class _Findings(NamedTuple):
    since: int
    ancestry: Ancestry
    caption: str


def register(parser: argparse.ArgumentParser) -> None:
    files.add_arguments(parser)
    parser.add_argument(
        "--cell", type=_cell, required=True, metavar="R,C",
        help="its row and column; write --cell=-1,2 for a negative row",
    )  # fmt: skip
    parser.add_argument(
        "-n", "--generations", type=progress.count, default=0, metavar="N",
        help="generations to run first (default 0)",
    )  # fmt: skip
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def execute(options: argparse.Namespace) -> None:
    pattern, cell = files.load(options.file, options.rule), options.cell
    if not pattern.rule.grid.holds(cell):
        raise CommandError(f"{format_cell(cell)} is outside the grid {pattern.rule.grid}")
    generation = pattern.generation + options.generations
    replay = Replay(pattern, Simulator(pattern.rule, progress.host))
    found = progress.follow_replay(_ask(replay, cell, generation), replay, generation)
    ancestors = found.ancestry.in_seed
    if options.json:
        result = {"cell": cell, "generation": generation, "alive": found.ancestry.is_of_live_cell}
        show(json.dumps(result | {"since": found.since, "ancestors": list(ancestors)}))
        return
    lines = [f"Generation {generation:,}. {found.caption}", found.ancestry.summary]
    if 0 < ancestors.population <= _MOST_CELLS_LISTED:
        lines.append(f"Ancestors: {format_cells(ancestors)}")
    show("\n".join(lines))


def _ask(replay: Replay, cell: Cell, generation: int) -> Work[_Findings]:
    first, rule = replay.seed.generation, replay.seed.rule
    began = yield from since(replay, cell, generation)
    last = (
        decide(cell, (yield from replay.at(generation - 1)), rule) if generation > first else None
    )
    coming = decide(cell, (yield from replay.at(generation)), rule)
    caption = narration.past_and_next(last, coming, began, first, generation)
    return _Findings(began, (yield from trace(replay, cell, generation)), caption)


def _cell(text: str) -> Cell:
    try:
        return read_cell(text)
    except LifeError as error:
        raise argparse.ArgumentTypeError(str(error).rstrip(".")) from None
