"""Draws cells as PNG, SVG and BMP images."""

from life_core.render.bitmap import HIGHLIGHT, WHITE, Bitmap, to_bitmap
from life_core.render.images import Lattice, png, png_of, svg, svg_of
from life_core.render.paths import lattice_path, outline, path_data

__all__ = [
    "HIGHLIGHT",
    "WHITE",
    "Bitmap",
    "Lattice",
    "lattice_path",
    "outline",
    "path_data",
    "png",
    "png_of",
    "svg",
    "svg_of",
    "to_bitmap",
]
