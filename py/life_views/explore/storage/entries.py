"""The list of saved boards: its entries, which board a page starts on, and which may be deleted."""

import json
from collections.abc import Iterable, Set
from random import SystemRandom
from typing import NamedTuple

from life_core.counts import abbreviated
from life_views.explore.protocol import Snapshot
from life_views.stored_json import field, parsed

#: Edited boards that were saved automatically. Named ones are never deleted.
MOST_AUTOMATIC = 20
#: Counted apart, so that browsing the library cannot push out a drawing.
MOST_UNEDITED = 5
# The last date that a browser can show.
_END_OF_TIME = 8.64e15


class Saved(NamedTuple):
    key: str
    name: str
    #: True if the user saved it under a name; False if it was saved automatically.
    named: bool
    #: Milliseconds since 1970.
    time: float
    summary: str
    #: Whether it holds edits, which exist nowhere else.
    edited: bool


def entry_for(
    snapshot: Snapshot, time: float, key: str | None = None, named: bool = False
) -> Saved:
    status = snapshot.status
    figures = (
        f"Generation {abbreviated(status.generation)}, population {abbreviated(status.population)}"
    )
    return Saved(key or new_key(), status.name or "Untitled", named, time, figures, snapshot.edited)


def new_key() -> str:
    return SystemRandom().randbytes(8).hex()


def to_entry(saved: Saved) -> str:
    return json.dumps({"version": 1, **saved._asdict()})


def from_entry(text: str) -> Saved | None:
    """Parses an entry. Returns None if this release cannot read it; it is then left in storage."""
    try:
        fields = parsed(text)
        key, name, summary = (field(fields, each, str) for each in ("key", "name", "summary"))
        named, edited = (field(fields, each, bool) for each in ("named", "edited"))
        time: float = field(fields, "time", float, int)
        if field(fields, "version", int) == 1 and 0 <= time < _END_OF_TIME:
            return Saved(key, name, named, time, summary, edited)
    except ValueError:
        pass
    return None


def newest_first(saves: Iterable[Saved]) -> list[Saved]:
    return sorted(saves, key=lambda saved: -saved.time)


def to_resume(saves: Iterable[Saved], own_key: str | None) -> Saved | None:
    """Picks this tab's own board after a reload, and otherwise the most recently changed one."""
    automatic = [saved for saved in newest_first(saves) if not saved.named]
    return next((saved for saved in automatic if saved.key == own_key), next(iter(automatic), None))


def surplus(saves: Iterable[Saved], in_use: Set[str]) -> list[Saved]:
    automatic = [saved for saved in newest_first(saves) if not saved.named]
    edited = [saved for saved in automatic if saved.edited][MOST_AUTOMATIC:]
    unedited = [saved for saved in automatic if not saved.edited][MOST_UNEDITED:]
    return [saved for saved in edited + unedited if saved.key not in in_use]
