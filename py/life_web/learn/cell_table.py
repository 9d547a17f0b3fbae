"""A board of any size as a plain table, for reading and for paper."""

from collections.abc import Callable

from pyscript import document

from life_core import Bounds, Cell
from life_views.cell_appearance import CellAppearance
from life_web.browser.dom import Element, element, find, set_attribute


def draw_table(
    table: Element, board: Bounds, appearance_of: Callable[[Cell], CellAppearance]
) -> None:
    """Fills the table's body. An appearance's label is what a screen reader adds to its text."""
    rows = [_row("", [_header(str(column), "col") for column in range(board.width)])]
    for row in range(board.height):
        rows.append(_row(str(row), [_cell(appearance_of((row, at))) for at in range(board.width)]))
    find("tbody", table).replaceChildren(*rows)


def _row(name: str, cells: list[Element]) -> Element:
    row = document.createElement("tr")
    row.append(_header(name, "row") if name else element("td"), *cells)
    return row


def _header(text: str, scope: str) -> Element:
    header = element("th", text)
    header.setAttribute("scope", scope)
    return header


def _cell(appearance: CellAppearance) -> Element:
    cell, unseen = element("td", appearance.text), element("span", f" {appearance.label}")
    unseen.setAttribute("class", "visually-hidden")
    cell.append(unseen)
    set_attribute(cell, "data-alive", "" if appearance.alive else None)
    set_attribute(cell, "data-flagged", "" if appearance.flagged else None)
    return cell
