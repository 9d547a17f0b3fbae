"""The front page: the five-by-five Inspector."""
