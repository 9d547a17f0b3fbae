"""`window.life`: scripts act on what Explore shows."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from pyodide.ffi import create_proxy
from pyscript import window

from life_core import LifeError
from life_web.browser.objects import options
from life_web.browser.tasks import spawn

if TYPE_CHECKING:
    from life_web.explore import ExploreView


def expose(explore: Callable[[], Awaitable["ExploreView"]]) -> None:
    def call(name: str) -> Any:
        def promising(argument: Any) -> Any:
            made = window.lifeSite.deferred()
            text = bytes(argument.to_bytes())

            async def settle() -> None:
                try:
                    made.resolve(options(**await (await explore()).script(name, text)))
                except LifeError as error:
                    made.reject(window.Error.new(str(error)))

            spawn(settle())
            return made.promise

        return window.lifePython.takingText(create_proxy(promising))

    window.life = options(load=call("load"), advance=call("advance"), state=call("state"))
