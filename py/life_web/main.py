"""What PyScript runs."""

from life_web.browser import address
from life_web.browser.dom import find
from life_web.inspector.view import InspectorView


def start() -> None:
    inspector = InspectorView(find("#inspector"))
    inspector.open(address.fragment())
    address.on_change(lambda: inspector.open(address.fragment()))
