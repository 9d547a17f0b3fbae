"""The Learn view."""
