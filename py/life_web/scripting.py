"""`window.life`: scripts act on what Explore shows."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from pyodide.ffi import create_proxy
from pyscript import window

from life_core import LifeError
from life_views.tasks import spawn
from life_web.browser.objects import options

if TYPE_CHECKING:
    from life_views.explore.scripts import Scripts
    from life_web.explore import ExploreView


_Call = Callable[["Scripts", bytes], Awaitable[dict[str, str]]]


def expose(explore: Callable[[], Awaitable["ExploreView"]]) -> None:
    def exposed(call: _Call) -> Any:
        def promising(argument: Any) -> Any:
            made = window.lifeSite.deferred()
            text = bytes(argument.to_bytes())

            async def settle() -> None:
                try:
                    view = await explore()
                    made.resolve(options(**await view.run_script(lambda each: call(each, text))))
                except LifeError as error:
                    made.reject(window.Error.new(str(error)))

            spawn(settle())
            return made.promise

        return window.lifePython.takingText(create_proxy(promising))

    window.life = options(
        load=exposed(lambda scripts, text: scripts.load(text)),
        advance=exposed(lambda scripts, count: scripts.advance(count)),
        state=exposed(lambda scripts, _: scripts.state()),
    )
