"""Say what becomes of a pattern: its lifespan, period, speed and census."""

import argparse
import json

from life_cli import files, progress
from life_cli.console import show
from life_core import Analysis, Fate
from life_core.analysis import DEFAULT_BUDGET


def register(parser: argparse.ArgumentParser) -> None:
    files.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--budget", type=progress.count, default=DEFAULT_BUDGET, metavar="N",
        help=f"generations to wait for it to settle (default {DEFAULT_BUDGET})",
    )  # fmt: skip


def execute(options: argparse.Namespace) -> None:
    pattern = files.load(options.file, options.rule)
    analysis = Analysis(pattern, options.budget, wasm=progress.host)
    progress.follow(analysis.slices(), pattern.generation, options.budget)
    assert analysis.fate is not None
    show((_as_json if options.json else _as_text)(analysis.fate))


def _as_json(fate: Fate) -> str:
    census = None if fate.census is None else {each.label: each.count for each in fate.census}
    names = ("kind", "settles_at", "period", "displacement", "final_population")
    extras = ("growth", "growth_range", "observed", "speed", "proved", "looked_until", "summary")
    return json.dumps(
        {name: getattr(fate, name) for name in names}
        | {"census": census}
        | {name: getattr(fate, name) for name in extras}
    )


def _as_text(fate: Fate) -> str:
    rows = [
        f"{each.count:>7,}  {each.name or '(no name)':24}{each.nature:26}{each.apgcode}"
        for each in fate.census or ()
    ]
    return "\n".join([fate.summary, fate.evidence, *(["", *rows] if rows else [])])
