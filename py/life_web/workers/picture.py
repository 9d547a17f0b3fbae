"""Picture's worker: the browser decodes a file here, and the core converts it in slices."""

import pickle
from collections.abc import Iterator
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException

from life_core import LifeError, Likeness, Photo, PictureSettings, write_pattern
from life_core._picture.conversion import Conversion
from life_core._picture.headers import DAMAGED, HEADER_BYTES, picture_name, read_header
from life_core._picture.photo import height_at, working_size
from life_web.browser.objects import options
from life_web.browser.wasm import browser_host

_SECONDS_OF_WORK = 0.1
_PREVIEW_SIDE = 640


def _pixels(image: Any, width: int, height: int) -> bytes:
    # Asking to read often keeps this off the graphics card, whose scaling varies by device.
    canvas = js.OffscreenCanvas.new(width, height)
    context = canvas.getContext("2d", options(willReadFrequently=True))
    context.imageSmoothingQuality = "high"
    context.drawImage(image, 0, 0, width, height)
    return bytes(
        js.Uint8Array.new(context.getImageData(0, 0, width, height).data.buffer).to_bytes()
    )


async def decode(file: Any) -> tuple[Photo, tuple[int, int, bytes]]:
    """The photo, and a small copy in color."""
    try:
        start = await file.slice(0, HEADER_BYTES).arrayBuffer()
    except JsException:
        raise LifeError("The browser could not read that file. Is it a folder?") from None
    read_header(start.to_bytes())
    try:
        image = await js.createImageBitmap(file, options(colorSpaceConversion="none"))
    except JsException:
        raise LifeError(DAMAGED) from None
    try:
        PictureSettings(width=64).height_for(image.width, image.height)
        size = working_size(image.width, image.height)
        photo = Photo.from_rgba(*size, _pixels(image, *size), picture_name(file.name))
        width = max(_PREVIEW_SIDE * image.width // max(image.width, image.height), 1)
        height = min(height_at(width, image.width, image.height), _PREVIEW_SIDE)
        return photo, (width, height, _pixels(image, width, height))
    finally:
        image.close()


class _Job:
    def __init__(self, photo: Photo, settings: PictureSettings) -> None:
        self.conversion = Conversion(photo, settings, browser_host)
        self._slices: Iterator[float] = self.conversion.slices()

    def work(self) -> float | Likeness | None:
        deadline = monotonic() + _SECONDS_OF_WORK
        return next((share for share in self._slices if monotonic() > deadline), None) or (
            self.conversion.result
        )


def _export(likeness: Likeness, ending: str, lattice: bool) -> bytes:
    if ending == "rle":
        return write_pattern(likeness.pattern).encode()
    return likeness.png(lattice) if ending == "png" else likeness.svg(lattice)


_job: _Job | None = None


async def handle(message: bytes, file: Any = None) -> bytes:
    """The page keeps the photo and the result, so nothing is lost with this worker."""
    global _job
    name, *arguments = pickle.loads(message)
    answer: object
    try:
        if name == "decode":
            answer = await decode(file)
        elif name == "export":
            answer = _export(*arguments)
        else:
            _job = _Job(*arguments) if name == "start" else _job
            answer = _job and _job.work()
    except LifeError as error:
        answer = LifeError(str(error))
    return pickle.dumps(answer)
