"""Loads a view's markup and styles when it is first opened."""

import asyncio
from collections.abc import Sequence

from pyscript import window

from life_web.browser.dom import Element

_adopted: set[str] = set()


async def load(root: Element, views: Sequence[str], styles: Sequence[str]) -> None:
    """Loads the named files from static/views and static/css. It adds all of them or none."""
    new = [name for name in styles if name not in _adopted]
    paths = [f"static/views/{name}.html" for name in views]
    paths += [f"static/css/{name}.css" for name in new]
    texts = await asyncio.gather(*map(window.lifePython.readText, paths))
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync("".join(texts[len(views) :]))
    window.document.adoptedStyleSheets.push(sheet)
    _adopted.update(new)
    root.insertAdjacentHTML("beforeend", "".join(texts[: len(views)]))
