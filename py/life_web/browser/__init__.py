"""The browser, one capability to a module."""
