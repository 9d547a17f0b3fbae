"""Rules, the grids they run on, and the decisions they make."""
