"""The fields of the animation dialog, and the clip that they describe."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from life_core import Bounds, Pattern
from life_core.animation import Clip, Layout
from life_core.counts import read_count
from life_core.render import DEPTHS, Coloring
from life_core.text import counted

LOOP, EVERYTHING = "One loop", "Everything"


class Subject(NamedTuple):
    """What a view offers to animate."""

    now: Pattern
    #: Earlier generations are run from here.
    seed: Pattern
    coloring: Coloring
    #: By the name under which each is offered.
    areas: Mapping[str, Bounds]
    #: If there is none, one is worked out.
    clip: Clip | None = None

    def start_for(self, clip: Clip) -> Pattern:
        needs_the_past = clip.first - DEPTHS[clip.coloring] + 1 < self.now.generation
        return self.seed if needs_the_past else self.now


class Fields(NamedTuple):
    first: str
    last: str
    every: str
    speed: str
    area: str


def area_names(subject: Subject, suggestion: Clip) -> list[str]:
    """The first is the default."""
    has_loop = suggestion.area is not None and subject.clip is None
    return [*([LOOP] if has_loop else []), *subject.areas, EVERYTHING]


def fields_for(subject: Subject, suggestion: Clip) -> Fields:
    numbers = suggestion.first, suggestion.last, suggestion.every, round(suggestion.per_second)
    first, last, every, speed = map(str, numbers)
    return Fields(first, last, every, speed, area_names(subject, suggestion)[0])


def clip_for(fields: Fields, subject: Subject, suggestion: Clip) -> Clip:
    first, last, every, speed = map(read_count, fields[:4])
    clip = Clip(first, last, every, speed, subject.coloring, subject.areas.get(fields.area))
    if fields.area != LOOP or suggestion.area is None:
        return clip
    area = suggestion.area.moved(*suggestion.shift_at(first))
    return replace(suggestion, first=first, last=last, every=every, per_second=speed, area=area)


def description(clip: Clip, layout: Layout) -> str:
    seconds = clip.frame_count * clip.delay_ms / 1000
    size = f"{counted(clip.frame_count, 'frame')} of {layout.width:,} x {layout.height:,} pixels"
    scale = (
        f" A pixel stands for {2**layout.zoom:,} by {2**layout.zoom:,} cells."
        if layout.zoom
        else ""
    )
    return f"{size}, lasting {seconds:g} s.{' It loops seamlessly.' if clip.is_loop else ''}{scale}"
