"""The half of Explore that runs in a worker, and holds the pattern."""

from life_views.explore.worker.dispatch import handle, seconds_for
from life_views.explore.worker.lifetime_handlers import warm_up
from life_views.explore.worker.workbench import Workbench

__all__ = ["Workbench", "handle", "seconds_for", "warm_up"]
