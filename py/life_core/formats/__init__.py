"""Pattern files: one module for each format, and the steps that all of them share."""

from life_core.formats.read import from_link, read_noting_rule, read_pattern
from life_core.formats.share_link import to_link
from life_core.formats.signatures import IMAGES, OTHER_IMAGES, PDF, is_picture, kind_of
from life_core.formats.source import check_population
from life_core.formats.write import Format, file_name, format_for, lost_in, write_pattern

__all__ = [
    "IMAGES",
    "OTHER_IMAGES",
    "PDF",
    "Format",
    "check_population",
    "file_name",
    "format_for",
    "from_link",
    "is_picture",
    "kind_of",
    "lost_in",
    "read_noting_rule",
    "read_pattern",
    "to_link",
    "write_pattern",
]
