"""Draws the board. A frame is a handful of calls, however many cells it shows."""

from typing import Any, NamedTuple

from pyodide.ffi import to_js
from pyscript import window

from life_core import Bounds
from life_core.render import Bitmap, path_data
from life_views.explore.page import Camera, Explorer, fate_actions, tools
from life_web.browser.dom import Element
from life_web.browser.files import blob
from life_web.browser.objects import options

_DEAD, _ALIVE, _HIGHLIGHT = "#000", "#fff", "#2f7bf5"
_LATTICE, _OUTSIDE, _EDGE, _ERASING, _MARQUEE = (
    "#24272c",
    "#30343b",
    "#aab0b9",
    "#5d6269",
    "#e9bd5c",
)
# In CSS pixels.
_SMALLEST_LATTICED_CELL, _SMALLEST_LENS, _LABEL_SIZE = 4, 14, 12


class _Layer(NamedTuple):
    source: Bitmap
    bitmap: Any


class BoardCanvas:
    def __init__(self, canvas: Element) -> None:
        self._canvas = canvas
        self._context = canvas.getContext("2d", options(alpha=False))
        self._layers: list[_Layer | None] = [None, None]
        self._drawn: tuple[object, ...] = ()
        self._lattice: tuple[object, Any] = (None, None)

    async def take(self, *pictures: Bitmap | None) -> None:
        """Decodes the bitmaps of the board and of the floating pattern."""
        for index, (picture, old) in enumerate(zip(pictures, self._layers, strict=True)):
            if picture != (old.source if old else None):
                image = picture and await window.createImageBitmap(blob(picture.bmp, "image/bmp"))
                self._layers[index], self._drawn = picture and _Layer(picture, image), ()
                if old:
                    old.bitmap.close()

    def draw(self, state: Explorer) -> None:
        camera, grid, sketch = state.camera, state.status.rule.grid, tools.sketch(state)
        labels, marquee = fate_actions.labels(state), tools.marquee(state)
        scene = (
            camera,
            grid,
            sketch,
            labels,
            marquee,
            state.lens.box,
            state.lens.cursor,
            state.tools.anchor,
        )
        if scene == self._drawn:
            return
        self._drawn, context = scene, self._context
        if (self._canvas.width, self._canvas.height) != (camera.width, camera.height):
            self._canvas.setAttribute("width", str(camera.width))
            self._canvas.setAttribute("height", str(camera.height))
        inside = grid.extent(camera.cells.grown(4 << camera.zoom))
        context.fillStyle = _OUTSIDE
        context.fillRect(0, 0, camera.width, camera.height)
        context.save()
        context.beginPath()
        context.rect(*_clamped(camera, inside))
        context.clip()
        context.fillStyle = _DEAD
        context.fill()
        self._draw_layers(camera)
        if sketch and not camera.zoom:
            self._fill(
                camera, path_data(sketch.cells, camera.cells), _ALIVE if sketch.alive else _ERASING
            )
        self._draw_lattice(camera)
        context.restore()
        if grid.bounded:
            self._outline(camera, inside, _EDGE)
        if marquee:
            self._outline(camera, marquee, _MARQUEE, dashed=True)
        if state.tools.anchor:
            self._outline(camera, Bounds(*state.tools.anchor, 1, 1), _MARQUEE)
        self._outline(camera, state.lens.box, _HIGHLIGHT, smallest=_SMALLEST_LENS)
        if camera.dot >= 8 * camera.density:
            self._outline(camera, Bounds(*state.lens.cursor, 1, 1), _HIGHLIGHT)
        self._draw_labels(camera, labels)

    def _draw_layers(self, camera: Camera) -> None:
        context = self._context
        context.imageSmoothingEnabled = False
        context.globalCompositeOperation = "lighten"
        for layer in filter(None, self._layers):
            # Until the next picture comes, the last one is shown where it now belongs.
            cells = Bounds(*(number << layer.source.zoom for number in layer.source.pixels))
            place = camera.rectangle(cells)
            if max(map(abs, place)) < 2**24:
                context.drawImage(layer.bitmap, *place)
        context.globalCompositeOperation = "source-over"

    def _draw_labels(self, camera: Camera, labels: list[tuple[Bounds, str]]) -> None:
        context, size = self._context, round(_LABEL_SIZE * camera.density)
        context.font, context.textAlign = f"{size}px system-ui, sans-serif", "center"
        context.fillStyle, context.strokeStyle, context.lineWidth = _MARQUEE, _DEAD, size // 3
        context.setLineDash(to_js([]))
        for box, text in labels:
            x, y, width, height = camera.rectangle(box)
            for draw in (context.strokeText, context.fillText):
                draw(text, x + width // 2, y + height + size)

    def _fill(self, camera: Camera, path: str, color: str) -> None:
        x, y, _, _ = camera.rectangle(camera.cells)
        self._context.setTransform(camera.dot, 0, 0, camera.dot, x, y)
        self._context.fillStyle = color
        self._context.fill(window.Path2D.new(path))
        self._context.resetTransform()

    def _draw_lattice(self, camera: Camera) -> None:
        dot, line = camera.dot, max(1, int(camera.density))
        if dot < _SMALLEST_LATTICED_CELL * camera.density:
            return
        x, y, _, _ = camera.rectangle(camera.cells)
        key = (x, y, dot, line, camera.width, camera.height)
        if key != self._lattice[0]:
            across = (
                f"M{at} 0h{line}V{camera.height}h-{line}z" for at in range(x, camera.width, dot)
            )
            down = (f"M0 {at}H{camera.width}v{line}H0z" for at in range(y, camera.height, dot))
            self._lattice = key, window.Path2D.new("".join([*across, *down]))
        self._context.fillStyle = _LATTICE
        self._context.fill(self._lattice[1])

    def _outline(
        self, camera: Camera, box: Bounds, color: str, dashed: bool = False, smallest: int = 0
    ) -> None:
        x, y, width, height = _clamped(camera, box)
        line = 2 * max(1, int(camera.density))
        grow = line // 2 + max(0, round(smallest * camera.density) - camera.rectangle(box)[2]) // 2
        context = self._context
        context.lineWidth, context.strokeStyle = line, color
        context.setLineDash(to_js([3 * line, 2 * line] * dashed))
        context.strokeRect(x - grow, y - grow, width + 2 * grow, height + 2 * grow)


def _clamped(camera: Camera, box: Bounds) -> tuple[int, int, int, int]:
    """Clips a rectangle just outside the screen: a canvas cannot handle huge coordinates."""
    x, y, width, height = camera.rectangle(box)
    left, right = (min(max(at, -99), camera.width + 99) for at in (x, x + width))
    top, bottom = (min(max(at, -99), camera.height + 99) for at in (y, y + height))
    return left, top, right - left, bottom - top
