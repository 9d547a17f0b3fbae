"""How live cells are stored: a quadtree whose leaves are 64 x 64 tiles of bits."""
