"""Checks someone's own `step(grid)` against the rule, and says what is wrong with it."""
