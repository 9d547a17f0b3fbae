"""A pattern builder's jobs, by pointer, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from life_core import Bounds, CellSet, library, step

GLIDER = {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)}
PHONE = {"width": 390, "height": 664}
# Where the middles of the second glider and of the eater go.
SECOND, EATER = (-3, 7), (17, 31)


class Builder:
    def __init__(self, me):
        self.me = me

    @property
    def aim(self):
        self.me.life("state")
        found = re.search(r"at \((-?\d+), (-?\d+)\)", self.me.shown("held").text_content())
        return int(found[1]), int(found[2])

    def pick_up(self, name):
        self.use("Patterns")
        self.me.dialog.get_by_label("Search").fill(name)
        self.use(f"Stamp {name}")
        expect(self.me.shown("held")).to_contain_text(name)
        expect(self.me.stage).to_be_focused()


class ByPointer(Builder):
    def use(self, *names):
        self.me.press(*names)

    def point_at(self, cell):
        self.me.page.mouse.move(*self.me.spot(*cell))

    def place(self):
        self.me.page.mouse.down()
        self.me.page.mouse.up()


class ByTouch(Builder):
    def __init__(self, me):
        super().__init__(me)
        me.resize(**PHONE)
        self.screen = me.page.context.new_cdp_session(me.page)

    def use(self, *names):
        for name in names:
            self.me.button(name).tap()

    def point_at(self, cell):
        """Pushes the pattern there, by swiping elsewhere on the board."""
        size = int(re.search(r"(\d+) px", self.me.shown("pointer").text_content())[1])
        while (aim := self.aim) != cell:
            down, across = (max(-8, min(8, b - a)) * size for a, b in zip(aim, cell, strict=True))
            path = [(195, 260), (235, 300), (195 + across, 260 + down)]
            for kind, (x, y) in zip(("touchStart", "touchMove", "touchMove"), path, strict=True):
                self._touch(kind, {"x": x, "y": y})
            self._touch("touchEnd")

    def _touch(self, kind, *points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.me.frames()

    def place(self):
        self.use("Place")


class ByKeyboard(Builder):
    def use(self, *names):
        keys = {"Patterns": "o", "Rotate": "r", "Next phase": ">", "Put away": "Escape"}
        for name in names:
            if name in keys:
                self.me.keys(keys[name])
            else:
                expect(self.me.button(name)).to_be_visible()
                self.me.tab_to(name)
                self.me.keys("Enter")

    def point_at(self, cell):
        down, across = (b - a for a, b in zip(self.aim, cell, strict=True))
        self.me.keys(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
        self.me.keys(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))

    def place(self):
        self.me.keys("Enter")


@pytest.fixture(params=[ByPointer, ByTouch, ByKeyboard])
def builder(request, me):
    return request.param(me)


def later(cells, generations):
    for _ in range(generations):
        cells = step(cells)
    return CellSet(cells)


def test_two_gliders_make_a_block_only_in_the_chosen_phase(me, builder, axe):
    builder.pick_up("Glider")
    builder.point_at((1, 1))
    expect(me.shown("held")).to_contain_text("No overlap")
    builder.place()
    me.counts(0, 5)
    expect(me.shown("held")).to_contain_text("Overlaps 5 live cells")
    assert me.colors()["ff4d6d"] > 0

    builder.use("Rotate", "Next phase")
    me.says("In hand at its generation 1")
    builder.point_at(SECOND)
    expect(me.shown("held")).to_contain_text("generation 1 \xb7 No overlap")
    assert axe(me.page) == []
    builder.place()
    me.counts(0, 10)
    builder.use("Put away")
    me.says("Put away.")

    unstepped = CellSet((column, 2 - row) for row, column in GLIDER).moved(
        SECOND[0] - 1, SECOND[1] - 1
    )
    assert me.cells() == GLIDER | step(unstepped)
    assert later(unstepped | GLIDER, 80).population != 4
    me.life("advance", 80)
    block = CellSet(me.cells())
    assert block == CellSet.filled(Bounds(*min(block), 2, 2))


def test_an_eater_is_put_on_a_gun_s_stream(me, builder, axe):
    me.life("load", library.entry(library.OPENING).cells)
    me.life("advance", 30)
    builder.pick_up("Eater 1")
    builder.point_at(EATER)
    expect(me.shown("held")).to_contain_text("No overlap")
    assert axe(me.page) == []
    builder.place()
    me.says("Placed 7 cells")
    builder.use("Put away")
    me.life("advance", 300)
    settled = me.cells()
    me.life("advance", 3000)
    assert me.cells() == settled
    assert len(settled) > 43
