"""How commands speak to a person."""

import sys


class CommandError(Exception):
    """Why a command cannot go on, in one line."""


def tell(message: str) -> None:
    """Progress and warnings go to standard error, which keeps results clean."""
    print(message, file=sys.stderr, flush=True)
