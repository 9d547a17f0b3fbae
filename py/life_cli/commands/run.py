"""Run a pattern for some generations, and report or save the result."""

import argparse
import json
from pathlib import Path

from life_cli import files, progress
from life_cli.console import show
from life_core import Pattern, Universe, format_cells, format_for, write_pattern
from life_core.formats import check_population
from life_core.text import quoted
from life_inspector import check_target

_PICTURE_ROWS, _PICTURE_COLUMNS = 40, 78


def register(parser: argparse.ArgumentParser) -> None:
    files.add_arguments(parser)
    parser.add_argument(
        "-n", "--generations", type=progress.count, default=0, metavar="N",
        help="generations to run, such as 1000, 2^20 or 1e6 (default 0)",
    )  # fmt: skip
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT",
        help="save as .rle, .cells, .lif or .mc, with .gz added if you like",
    )  # fmt: skip
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--cells", action="store_true", help="also list the live cells")
    parser.add_argument(
        "--memory",
        type=progress.count,
        default=2048,
        metavar="MB",
        help="HashLife's budget (default 2048)",
    )


def execute(options: argparse.Namespace) -> None:
    if options.output:
        format_for(options.output.name)
        check_target(options.output)
    pattern = files.load(options.file, options.rule)
    if options.generations:
        universe = Universe(pattern, wasm=progress.host, memory=options.memory * 2**20)
        progress.follow(
            universe.advance_in_slices(options.generations), pattern.generation, options.generations
        )
        pattern = universe.snapshot()
    if options.output:
        files.save(pattern, options.output)
    if options.cells:
        check_population(pattern.cells.population)
    show((_as_json if options.json else _as_text)(pattern, options.cells))


def _as_json(pattern: Pattern, with_cells: bool) -> str:
    bounds = pattern.cells.bounds
    result = {
        "rule": str(pattern.rule),
        "generation": pattern.generation,
        "population": pattern.cells.population,
        "bounds": bounds and bounds._asdict(),
    }
    return json.dumps(result | {"cells": list(pattern.cells)} if with_cells else result)


def _as_text(pattern: Pattern, with_cells: bool) -> str:
    cells, rule, bounds = pattern.cells, pattern.rule, pattern.cells.bounds
    # The name comes from a file, so control characters must not reach the terminal.
    facts = {
        "Name": pattern.name and quoted(pattern.name, 70)[1:-1],
        "Rule": f"{rule} ({rule.name})" if rule.name else str(rule),
        "Generation": f"{pattern.generation:,}",
        "Population": f"{cells.population:,}",
        "Bounds": bounds
        and f"{bounds.height:,} high, {bounds.width:,} wide, from ({bounds.top}, {bounds.left})",
        "Live cells": with_cells and format_cells(cells),
    }
    lines = [f"{label + ':':12}{value}" for label, value in facts.items() if value]
    if bounds and bounds.height <= _PICTURE_ROWS and bounds.width <= _PICTURE_COLUMNS:
        lines += ["", write_pattern(Pattern(cells), "plaintext").rstrip()]
    return "\n".join(lines)
