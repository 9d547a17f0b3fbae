"""The Picture view."""

from life_web.picture.view import PictureView

__all__ = ["PictureView"]
