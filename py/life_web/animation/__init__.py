"""The dialog that makes an animated GIF, for Explore and Picture."""

from life_web.animation.dialog import AnimationDialog

__all__ = ["AnimationDialog"]
