"""The page's one live region."""

from pyscript import document

from life_web.browser.dom import find


def announce(text: str) -> None:
    """Has a screen reader say `text`, even if it said the same last time."""
    if text:
        line = document.createElement("span")
        line.textContent = text
        find("#announcer").replaceChildren(line)
