"""Messages and errors that the commands print."""

import os
import sys
from typing import BinaryIO


class CommandError(Exception):
    """An error that stops a command, with a one-line message."""


def tell(message: str) -> None:
    """Prints progress or a warning to standard error, apart from the results."""
    if sys.stderr is not None:
        print(message, file=sys.stderr, flush=True)


def show(result: str) -> None:
    """Prints a command's result, which must not vanish unnoticed."""
    if sys.stdout is None:
        raise CommandError("standard output is closed, so the result cannot be shown")
    try:
        print(result, flush=True)
    except OSError as error:
        # Python would try the write again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe only means that the reader, say `head`, has had enough.
        if not isinstance(error, BrokenPipeError):
            raise CommandError(f"standard output: {error.strerror}") from None


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise CommandError("standard input is closed")
    return sys.stdin.buffer
