"""The endless board."""

from life_web.explore.view import ExploreView

__all__ = ["ExploreView"]
