"""Reading and writing pattern files."""

import argparse
import gzip
import os
import shutil
import stat
from pathlib import Path

from life_cli.console import CommandError, standard_input, tell
from life_core import Pattern, PatternError, format_for, lost_in, read_pattern, write_pattern
from life_core._limits import MAX_TEXT_BYTES
from life_core._words import listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """What `load` takes."""
    parser.add_argument("file", metavar="FILE", help="a pattern in any format, or - for stdin")
    parser.add_argument("--rule", metavar="R", help="use this rule and grid, not the file's")


def load(name: str, rule: str | None) -> Pattern:
    """The pattern in a file, or on standard input for '-'."""
    # One byte more than the limit is enough for the reader to refuse.
    if name == "-":
        data = standard_input().read(MAX_TEXT_BYTES + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    try:
        pattern = read_pattern(data, rule)
    except PatternError as error:
        raise CommandError(f"{'standard input' if name == '-' else name}: {error}") from None
    for warning in pattern.warnings:
        tell(f"Warning: {warning}")
    return pattern


def check_target(path: Path) -> None:
    """Fails now, and not after a long run."""
    if path.is_dir():
        raise CommandError(f"{path} is a folder; give a file name")
    if _is_stream(path):
        return
    if not path.parent.is_dir():
        raise CommandError(f"there is no folder {path.parent}")
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise CommandError(f"{path} cannot be written: permission denied")


def _is_stream(path: Path) -> bool:
    """Whether a path is a named pipe or a device. A loop of symbolic links raises OSError."""
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return False


def save(pattern: Pattern, path: Path) -> None:
    format = format_for(path.name)
    content = write_pattern(pattern, format).encode()
    replace_file(path, gzip.compress(content, mtime=0) if path.suffix.lower() == ".gz" else content)
    if lost := lost_in(pattern, format):
        tell(f"Warning: {path.name} cannot hold the {listed(lost)}. RLE and Macrocell can.")


def replace_file(path: Path, content: bytes) -> None:
    """The old file stays as it is until the new one is complete. A pipe is written to instead."""
    if _is_stream(path):
        path.write_bytes(content)
        return
    target = path.resolve()
    partial = target.with_name(f".life-inspector-{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise CommandError(f"{path} was not written: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
