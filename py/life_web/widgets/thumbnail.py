"""A small picture of a pattern."""

from life_web.browser.dom import Element, find


def draw_thumbnail(item: Element, size: tuple[int, int], path: str) -> None:
    """Fills the item's <svg><path>, with the cells in the middle of a square."""
    (height, width), side = size, max(*size, 5) + 2
    box = f"{(width - side) / 2} {(height - side) / 2} {side} {side}"
    find("svg", item).setAttribute("viewBox", box)
    find("path", item).setAttribute("d", path)
