"""A command's pattern files, with their warnings on standard error."""

import argparse
from pathlib import Path

from life_cli.console import CommandError, standard_input, tell
from life_core import Pattern, PatternError, format_for, lost_in
from life_core.text import listed
from life_inspector import read_file, write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments that `load` reads."""
    parser.add_argument("file", metavar="FILE", help="a pattern in any format, or - for stdin")
    parser.add_argument("--rule", metavar="R", help="use this rule and grid, not the file's")


def load(name: str, rule: str | None) -> Pattern:
    """Returns the pattern in a file, or on standard input for '-'."""
    try:
        if name == "-":
            pattern = read_file(standard_input(), rule)
        else:
            with Path(name).open("rb") as file:
                pattern = read_file(file, rule)
    except PatternError as error:
        raise CommandError(f"{'standard input' if name == '-' else name}: {error}") from None
    for warning in pattern.warnings:
        tell(f"Warning: {warning}")
    return pattern


def save(pattern: Pattern, path: Path) -> None:
    write_file(pattern, path)
    if lost := lost_in(pattern, format_for(path.name)):
        tell(f"Warning: {path.name} cannot hold the {listed(lost)}. RLE and Macrocell can.")
