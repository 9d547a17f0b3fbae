"""The page: views that draw the states of life_views and pass events on. Private."""

from life_web.browser import library

library.complete()
