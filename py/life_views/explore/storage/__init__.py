"""Saves Explore's boards: their formats, the automatic saves, and the named ones."""

from life_views.explore.storage.autosave import Autosave
from life_views.explore.storage.backup import MAX_BACKUP_BYTES
from life_views.explore.storage.entries import Saved
from life_views.explore.storage.records import Board, from_record, record_in_slices, to_record
from life_views.explore.storage.saved_boards import SavedBoards
from life_views.explore.storage.stores import StorageError, Stores

__all__ = [
    "MAX_BACKUP_BYTES",
    "Autosave",
    "Board",
    "Saved",
    "SavedBoards",
    "StorageError",
    "Stores",
    "from_record",
    "record_in_slices",
    "to_record",
]
