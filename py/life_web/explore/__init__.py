"""The endless board."""

from life_web.explore.embed import EmbedView
from life_web.explore.view import ExploreView

__all__ = ["EmbedView", "ExploreView"]
