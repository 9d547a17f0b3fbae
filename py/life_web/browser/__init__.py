"""Wrappers for browser APIs, one module for each."""
