"""The camera, speed and coloring in a link. They are optional, and a damaged one is ignored."""

from contextlib import suppress
from dataclasses import replace

from life_core import Bounds, LifeError
from life_core.addresses import Address
from life_core.counts import read_cell
from life_core.embedding import embed_code
from life_views.explore.page import SPEEDS, Explorer, display, navigation, nearest_speed

_EMBED_HEIGHT = 400


def with_view(link: str, state: Explorer) -> str:
    row, column = state.camera.cells.center
    return f"{link}&center={row},{column}&zoom={state.camera.pixels_per_cell}{_playback(state)}"


def embed_for(page: str, link: str, state: Explorer, autoplay: bool) -> str:
    """`page` is the app's address, and `link` the fragment of an Explore link."""
    fragment = link.replace("#/explore", "#/embed", 1) + _playback(state)
    title = f"{state.status.name or 'A pattern'} in the Game of Life"
    return embed_code(page + fragment + ("&autoplay=1" if autoplay else ""), title, _EMBED_HEIGHT)


def _playback(state: Explorer) -> str:
    speed = SPEEDS[state.playback.speed]
    return f"&speed={speed.per_second * speed.leap}&coloring={state.display.coloring}"


def applied(state: Explorer, fragment: str) -> Explorer:
    """A speed or a zoom becomes the nearest one that Explore has."""
    fields = Address(fragment).fields
    if speed := _positive(fields.get("speed", "")):
        state = replace(state, playback=state.playback._replace(speed=nearest_speed(speed)))
    for coloring in display.COLORINGS:
        if coloring == fields.get("coloring"):
            state = state.with_display(state.display._replace(coloring=coloring))
    if zoom := _positive(fields.get("zoom", "")):
        state = replace(state, camera=state.camera.at_scale(zoom), following=False)
    with suppress(LifeError):
        center = read_cell(fields.get("center", ""))
        camera = state.camera.centered_on(Bounds(*center, 1, 1))
        state = navigation.center_lens(replace(state, camera=camera, following=False), center)
        state = replace(state, lens=state.lens._replace(is_chosen=False))
    return state


def _positive(text: str) -> float | None:
    with suppress(ValueError):
        return number if 1e-300 < (number := float(text)) < 1e300 else None
    return None
