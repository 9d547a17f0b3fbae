"""Draws cells as PNG, SVG and BMP images."""

from life_core.render.bitmap import Bitmap, frame_for, layered_bitmap, overlay, to_bitmap
from life_core.render.colorings import (
    DEPTHS,
    INQUIRY_LEGENDS,
    LEGENDS,
    WHITE,
    Coloring,
    Swatch,
    layers,
)
from life_core.render.images import Lattice, colored_image, png, png_of, svg, svg_of, thumbnail_png
from life_core.render.indexed import bits_of, pixels_of, whole_tiles_wide
from life_core.render.paths import SMALLEST_MARKED_CELL, lattice_path, marks, outline, path_data

__all__ = [
    "DEPTHS",
    "INQUIRY_LEGENDS",
    "LEGENDS",
    "SMALLEST_MARKED_CELL",
    "WHITE",
    "Bitmap",
    "Coloring",
    "Lattice",
    "Swatch",
    "bits_of",
    "colored_image",
    "frame_for",
    "lattice_path",
    "layered_bitmap",
    "layers",
    "marks",
    "outline",
    "overlay",
    "path_data",
    "pixels_of",
    "png",
    "png_of",
    "svg",
    "svg_of",
    "thumbnail_png",
    "to_bitmap",
    "whole_tiles_wide",
]
