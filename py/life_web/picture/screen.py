"""Draws the source and the pattern."""

from math import ceil
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import window

from life_core import Bounds, CellSet
from life_core.render import WHITE, to_bitmap
from life_web.browser.dom import Element, find, on, part
from life_web.browser.files import blob
from life_web.browser.objects import options

_CLOSE_UP_PIXELS = 6
# Use whole pixels per cell if the picture then still fills this much of the space.
_LEAST_FILL = 0.8


def draw_preview(canvas: Element, width: int, height: int, rgba: bytes) -> None:
    canvas.setAttribute("width", str(width))
    canvas.setAttribute("height", str(height))
    pixels = window.ImageData.new(window.Uint8ClampedArray.new(to_js(rgba)), width, height)
    canvas.getContext("2d").putImageData(pixels, 0, 0)


class Screen:
    def __init__(self, root: Element) -> None:
        self._stage, self._close_up = part("stage", root), part("close-up", root)
        self._canvas = find("canvas", self._stage)
        self._frame: Bounds | None = None
        self._layer: tuple[Bounds, Any] | None = None
        self._shown = 0
        on(self._close_up, "change", lambda _: self._zoomed())
        window.ResizeObserver.new(create_proxy(lambda *_: self._draw())).observe(self._stage)

    async def show(self, cells: CellSet, frame: Bounds) -> None:
        self._shown = turn = self._shown + 1
        lit = to_bitmap(cells, frame, 0, WHITE)
        layer = lit and (lit.pixels, await window.createImageBitmap(blob(lit.file, "image/bmp")))
        if turn == self._shown:
            self._frame, self._layer, layer = frame, layer, self._layer
            self._stage.style.setProperty("--proportions", f"{frame.width} / {frame.height}")
            self._draw()
        if layer:
            layer[1].close()

    def _zoomed(self) -> None:
        stage = self._stage
        stage.toggleAttribute("data-close-up", self._close_up.checked)
        self._draw()
        stage.scrollTo(
            (stage.scrollWidth - stage.clientWidth) / 2,
            (stage.scrollHeight - stage.clientHeight) / 2,
        )

    def _draw(self) -> None:
        frame, stage, canvas = self._frame, self._stage, self._canvas
        if frame is None or not stage.clientWidth:
            return
        density = window.devicePixelRatio
        fit = density * min(stage.clientWidth / frame.width, stage.clientHeight / frame.height)
        if self._close_up.checked:
            drawn, shown = 1.0, float(round(_CLOSE_UP_PIXELS * density))
        elif int(fit) >= _LEAST_FILL * fit:
            drawn = shown = int(fit)
        else:
            # Drawing larger with hard edges and then scaling down neither drops nor doubles rows.
            drawn, shown = ceil(fit) if fit > 1 else fit, fit
        canvas.setAttribute("width", str(ceil(frame.width * drawn)))
        canvas.setAttribute("height", str(ceil(frame.height * drawn)))
        stage.style.setProperty("--cell", f"{shown / density}px")
        stage.style.setProperty("--columns", str(frame.width))
        context = canvas.getContext("2d", options(alpha=False))
        context.imageSmoothingEnabled, context.imageSmoothingQuality = drawn < 1, "high"
        if self._layer:
            (top, left, height, width), bitmap = self._layer
            context.drawImage(bitmap, *(each * drawn for each in (left, top, width, height)))
