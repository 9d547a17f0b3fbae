"""The page's one live region."""

from life_web.browser.dom import element, find


def announce(text: str) -> None:
    """Has a screen reader say `text`, even if it said the same last time."""
    if text:
        find("#announcer").replaceChildren(element("span", text))
