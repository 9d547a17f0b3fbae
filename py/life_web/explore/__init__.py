"""The endless board."""
