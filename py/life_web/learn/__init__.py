"""The Learn view."""

from life_web.learn.view import LearnView

__all__ = ["LearnView"]
