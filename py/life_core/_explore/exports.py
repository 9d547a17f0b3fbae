"""A pattern as a file to download."""

import re

from life_core._explore import images
from life_core._explore.messages import Answer, Download
from life_core._formats.write import format_for, lost_in, write_pattern
from life_core._pattern import Pattern
from life_core._words import listed


def file_name(pattern: Pattern, ending: str) -> str:
    stem = re.sub(r"[\W_]+", "-", pattern.name.lower())[:60].strip("-") or "life"
    return f"{stem}.{ending}"


def export(pattern: Pattern, ending: str) -> Answer:
    """`ending` is that of a pattern file, or 'png' or 'svg'."""
    name = file_name(pattern, ending)
    if ending in ("png", "svg"):
        content, zoom = (images.png if ending == "png" else images.svg)(pattern)
        remark = f" Each dot stands for {2**zoom:,} by {2**zoom:,} cells." * bool(zoom)
    else:
        format = format_for(name)
        content, lost = write_pattern(pattern, format).encode(), lost_in(pattern, format)
        remark = f" This format cannot hold the {listed(lost)}." * bool(lost)
    return Answer(f"Downloaded {name}.{remark}", Download(name, content))
