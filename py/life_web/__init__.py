"""The page: views that draw life_core's states and pass events on. Private."""
