"""Parts that any view can use."""
