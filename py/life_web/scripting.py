"""`window.life`: scripts act on what Explore shows."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

from pyodide.ffi import create_proxy
from pyscript import window

from life_core import LifeError
from life_web.browser.objects import options
from life_web.browser.tasks import spawn

if TYPE_CHECKING:
    from life_web.explore.view import ExploreView


def expose(explore: Callable[[], Awaitable["ExploreView"]]) -> None:
    def call(name: str) -> Any:
        def promising(argument: object = None, *_: object) -> Any:
            made = window.Promise.withResolvers()
            is_text = argument is None or isinstance(argument, str)
            text = cast("str | None", argument) if is_text else str(window.String(argument))

            async def settle() -> None:
                try:
                    made.resolve(options(**await (await explore()).script(name, text)))
                except LifeError as error:
                    made.reject(window.Error.new(str(error)))

            spawn(settle())
            return made.promise

        return create_proxy(promising)

    window.life = options(load=call("load"), advance=call("advance"), state=call("state"))
