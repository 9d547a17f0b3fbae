"""A pattern as a file to download."""

from life_core.formats import file_name, format_for, lost_in, write_pattern
from life_core.pattern import Pattern
from life_core.render import png, svg
from life_core.text import listed
from life_views.explore.messages import Answer, Download


def export(pattern: Pattern, ending: str) -> Answer:
    """`ending` is that of a pattern file, or 'png' or 'svg'."""
    name = file_name(pattern, ending)
    if ending in ("png", "svg"):
        content, zoom = (png if ending == "png" else svg)(pattern)
        remark = f" Each dot stands for {2**zoom:,} by {2**zoom:,} cells." * bool(zoom)
    else:
        format = format_for(name)
        content, lost = write_pattern(pattern, format).encode(), lost_in(pattern, format)
        remark = f" This format cannot hold the {listed(lost)}." * bool(lost)
    return Answer(f"Downloaded {name}.{remark}", Download(name, content))
