"""The rules of the saved boards: which one a page starts on, and which may be let go."""

import json
from collections.abc import Iterable, Set
from typing import NamedTuple

#: Boards that were saved without being asked for. Named ones are never let go.
MOST_AUTOMATIC = 20
#: Counted apart, so that browsing the library cannot push out a drawing.
_MOST_UNEDITED = 5


class Saved(NamedTuple):
    key: str
    name: str
    #: Whether a person saved it; otherwise it is some tab's board, present or past.
    named: bool
    #: Milliseconds since 1970.
    time: float
    summary: str
    #: Whether it holds edits, which exist nowhere else.
    edited: bool


def to_entry(saved: Saved) -> str:
    return json.dumps({"version": 1, **saved._asdict()})


def from_entry(text: str) -> Saved | None:
    """None for what this release cannot read, which is then left alone."""
    try:
        fields = json.loads(text)
        key, name, named, time, summary, edited = (fields[name] for name in Saved._fields)
        saved = Saved(str(key), str(name), bool(named), float(time), str(summary), bool(edited))
        return saved if fields["version"] == 1 else None
    except (ValueError, LookupError, TypeError):
        return None


def newest_first(saves: Iterable[Saved]) -> list[Saved]:
    return sorted(saves, key=lambda saved: -saved.time)


def to_resume(saves: Iterable[Saved], own_key: str | None) -> Saved | None:
    """This tab's own board after a reload; otherwise the one that changed last."""
    automatic = [saved for saved in newest_first(saves) if not saved.named]
    return next((saved for saved in automatic if saved.key == own_key), next(iter(automatic), None))


def surplus(saves: Iterable[Saved], in_use: Set[str]) -> list[Saved]:
    automatic = [saved for saved in newest_first(saves) if not saved.named]
    edited = [saved for saved in automatic if saved.edited][MOST_AUTOMATIC:]
    unedited = [saved for saved in automatic if not saved.edited][_MOST_UNEDITED:]
    return [saved for saved in edited + unedited if saved.key not in in_use]
