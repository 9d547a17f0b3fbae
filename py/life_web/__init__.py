"""The page: views that draw life_core's states and pass events on. Private."""

from life_web.browser import library

library.complete()
