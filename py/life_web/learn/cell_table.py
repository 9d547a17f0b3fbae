"""A board of any size as a plain table, for reading and for paper."""

from collections.abc import Callable

from pyscript import document

from life_core import Bounds, Cell
from life_core._face import Face
from life_web.browser.dom import Element, element, find, set_attribute


def draw_table(table: Element, board: Bounds, face_of: Callable[[Cell], Face]) -> None:
    """Fills the table's body. A face's label is what a screen reader adds to its text."""
    rows = [_row("", [_header(str(column), "col") for column in range(board.width)])]
    for row in range(board.height):
        rows.append(_row(str(row), [_cell(face_of((row, at))) for at in range(board.width)]))
    find("tbody", table).replaceChildren(*rows)


def _row(name: str, cells: list[Element]) -> Element:
    row = document.createElement("tr")
    row.append(_header(name, "row") if name else element("td"), *cells)
    return row


def _header(text: str, scope: str) -> Element:
    header = element("th", text)
    header.setAttribute("scope", scope)
    return header


def _cell(face: Face) -> Element:
    cell, unseen = element("td", face.text), element("span", f" {face.label}")
    unseen.setAttribute("class", "visually-hidden")
    cell.append(unseen)
    set_attribute(cell, "data-alive", "" if face.alive else None)
    set_attribute(cell, "data-flagged", "" if face.flagged else None)
    return cell
