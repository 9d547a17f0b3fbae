"""All saved boards in one file, to download and to load again.

Version 1 is JSON: {"format": "life-inspector saves", "version": 1, "boards": [...]}. Each board is
{"entry": ..., "record": ...}, with its list entry as text and its record in base64.
"""

import base64
import json
from collections.abc import Iterable

from life_core import LifeError, LimitError
from life_views.explore.storage.entries import Saved, from_entry, to_entry
from life_views.explore.storage.records import is_record
from life_views.stored_json import field, parsed

MAX_BACKUP_BYTES = 256 * 2**20
_FORMAT = "life-inspector saves"


def to_backup(boards: Iterable[tuple[Saved, bytes]]) -> bytes:
    listed = [
        {"entry": to_entry(saved), "record": base64.b64encode(record).decode()}
        for saved, record in boards
    ]
    content = json.dumps({"format": _FORMAT, "version": 1, "boards": listed}, indent=1).encode()
    if len(content) > MAX_BACKUP_BYTES:
        raise LimitError(
            f"Together the boards are over the limit of {MAX_BACKUP_BYTES >> 20} MB. "
            "Export the largest ones, and delete them here."
        )
    return content


def from_backup(content: bytes) -> list[tuple[Saved, bytes]]:
    if len(content) > MAX_BACKUP_BYTES:
        raise LimitError(f"The file is over the limit of {MAX_BACKUP_BYTES >> 20} MB.")
    try:
        fields = parsed(content)
        version = field(fields, "version", int) if field(fields, "format", str) == _FORMAT else 0
        boards = list(map(_board, field(fields, "boards", list))) if version == 1 else None
    except ValueError:
        version, boards = 0, None
    if version > 1:
        raise LifeError("That file is from a newer release. Reload the page to update.")
    if boards is None:
        raise LifeError(
            "That is not a file of saved boards, or it is damaged. For a pattern, use Import."
        )
    return boards


def _board(fields: object) -> tuple[Saved, bytes]:
    saved = from_entry(field(fields, "entry", str))
    record = base64.b64decode(field(fields, "record", str), validate=True)
    if saved is None or not is_record(record):
        raise ValueError
    return saved, record
