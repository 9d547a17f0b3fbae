from typing import Any

from life_web.browser.dom import Document

document: Document
window: Any
