"""Count the boards that step to this one, on a small bounded plane."""

import argparse
import json

from life_cli import files
from life_cli.console import show
from life_inspector import predecessors_of


def register(parser: argparse.ArgumentParser) -> None:
    files.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def execute(options: argparse.Namespace) -> None:
    pattern = files.load(options)
    found = predecessors_of(pattern)
    example = sorted(found.board(0)) if found.count else None
    if options.json:
        show(json.dumps({"count": found.count, "example": example}))
        return
    lines, grid = [found.summary], pattern.rule.grid
    if example is not None:
        lines.append("")
        for row in range(grid.height):
            lines.append("".join(".O"[(row, column) in example] for column in range(grid.width)))
    show("\n".join(lines))
