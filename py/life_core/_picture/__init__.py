"""Turns a picture into a pattern. All sums are of whole numbers, so every Python agrees."""
