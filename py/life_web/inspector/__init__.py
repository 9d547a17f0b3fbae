"""The front page: the five-by-five Inspector."""

from life_web.inspector.view import InspectorView

__all__ = ["InspectorView"]
