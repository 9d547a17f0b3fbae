"""Small pieces of English that several messages share."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """'1 cell', '3 cells'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def state_word(alive: bool) -> str:
    return "Alive" if alive else "Dead"


def link_copied(succeeded: bool, to: str) -> str:
    refused = "The browser did not allow copying. Copy the address bar instead."
    return f"Link copied: {to}." if succeeded else refused


def reach_of(link: str) -> str:
    """A sentence to add, for a link that not everyone can open."""
    return " It opens only where this file is at the same path." * link.startswith("file:")
