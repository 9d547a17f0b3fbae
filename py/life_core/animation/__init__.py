"""Chooses the generations of an animation, and draws its frames. Others encode them."""

from life_core.animation.clip import MOST_FRAMES, Clip
from life_core.animation.frames import Animation, Layout
from life_core.animation.loops import picture_clip, suggested_clip

__all__ = ["MOST_FRAMES", "Animation", "Clip", "Layout", "picture_clip", "suggested_clip"]
