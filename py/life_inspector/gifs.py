"""Animated GIFs, encoded by Pillow."""

import base64
import io
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html import escape
from operator import index
from typing import SupportsIndex

from life_core import Bounds, Pattern
from life_core.animation import Animation, Clip, suggested_clip
from life_core.render import Coloring
from life_inspector.progress import follow_shares, follow_work
from life_inspector.runs import advance
from life_inspector.wasm import wasmtime_host


@dataclass(frozen=True)
class Gif:
    #: The bytes of the file.
    content: bytes = field(repr=False)
    #: The generation of each frame.
    generations: tuple[int, ...] = field(repr=False)
    name: str = ""

    def _repr_html_(self) -> str:
        source = f"data:image/gif;base64,{base64.b64encode(self.content).decode()}"
        return f'<img src="{source}" alt="{escape(self.name or "Life pattern")}, animated">'


def animate(
    pattern: Pattern,
    n: SupportsIndex | None = None,
    *,
    start: SupportsIndex = 0,
    every: SupportsIndex | None = None,
    speed: float | None = None,
    coloring: Coloring = "plain",
    area: Bounds | None = None,
) -> Gif:
    """Animates the generations from `start` on to n on, at `speed` frames a second.

    Without n, an oscillator, gun or spaceship gives one seamless loop, and anything else gives 100
    generations. Without an area, the frame holds everything, or follows the loop.
    """
    first = pattern.generation + index(start)
    if n is None:
        clip = follow_work(suggested_clip(advance(pattern, start), coloring, wasmtime_host))
        clip = clip if every is None else clip.with_step(index(every))
    else:
        step = 1 if every is None else index(every)
        clip = Clip(first, pattern.generation + index(n), step, coloring=coloring)
    if area is not None:
        clip = replace(clip, area=Bounds(*map(index, area)), travel=(0, 0), repeats_from=None)
    return encode_gif(pattern, clip if speed is None else replace(clip, per_second=speed))


def encode_gif(pattern: Pattern, clip: Clip) -> Gif:
    from PIL import Image  # It takes a while to load, and few commands need it.

    animation, images = Animation(pattern, clip, wasmtime_host), []
    layout = follow_work(animation.lay_out())
    palette = b"".join(color.to_bytes(3) for color in layout.colors)

    def draw() -> Iterator[float]:
        for pixels in animation.frames(layout):
            if pixels:
                images.append(Image.frombytes("P", (layout.width, layout.height), pixels))
                images[-1].putpalette(palette)
            yield len(images) / clip.frame_count

    follow_shares(draw())
    file = io.BytesIO()
    images[0].save(
        file, "GIF", append_images=images[1:], save_all=True, duration=clip.delay_ms, loop=0
    )
    return Gif(file.getvalue(), tuple(clip.generations), pattern.name)
