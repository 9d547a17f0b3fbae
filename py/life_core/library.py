"""Classic patterns. Every figure shown comes from an Entry's fields, which the tests prove."""

from typing import Literal, NamedTuple

from life_core._errors import LifeError
from life_core.formats import read_pattern
from life_core.geometry import Cell
from life_core.pattern import Pattern
from life_core.text import quoted, speed_text

Kind = Literal["Still life", "Oscillator", "Spaceship", "Methuselah", "Gun", "Puffer", "Replicator"]


class Entry(NamedTuple):
    name: str
    kind: Kind
    #: RLE or an apgcode.
    cells: str
    description: str
    #: The period; a methuselah's lifespan; or the time that a replicator takes to copy itself.
    generations: int = 1
    #: How far it goes in one period, as (rows, columns).
    travel: Cell = (0, 0)
    rule: str = "Life"

    @property
    def pattern(self) -> Pattern:
        cells = read_pattern(self.cells).cells
        return Pattern(cells, self.rule, name=self.name, comments=[self.description])

    @property
    def facts(self) -> str:
        facts = {
            "Still life": "",
            "Methuselah": f", lifespan {self.generations:,}",
            "Replicator": f", copied after {self.generations} generations",
        }.get(self.kind, f", period {self.generations}")
        if any(self.travel):
            facts += f", {speed_text(self.travel, self.generations)}"
        return self.kind + facts + ("" if self.rule == "Life" else f", in the rule {self.rule}")


def entry(name: str) -> Entry:
    for each in ENTRIES:
        if each.name == name:
            return each
    raise LifeError(f"The library has no {quoted(name)}.")


OPENING = "Gosper glider gun"

# fmt: off
ENTRIES = (
    Entry("Glider", "Spaceship", "bo$2bo$3o!",
          "The smallest traveler, and the signal in most Life machines.", 4, (1, 1)),
    Entry("Lightweight spaceship", "Spaceship", "bo2bo$o$o3bo$4o!",
          "The smallest ship that flies along a row. Often called LWSS.", 4, (0, -2)),
    Entry("Middleweight spaceship", "Spaceship", "3bo$bo3bo$o$o4bo$5o!",
          "A longer cousin of the lightweight. Often called MWSS.", 4, (0, -2)),
    Entry("Heavyweight spaceship", "Spaceship", "3b2o$bo4bo$o$o5bo$6o!",
          "The longest of its family that flies unescorted. Often called HWSS.", 4, (0, -2)),
    Entry("Loafer", "Spaceship", "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
          "A slow ship that seems to push a loaf. Found by Josh Ball in 2013.", 7, (0, -1)),
    Entry("Copperhead", "Spaceship",
          "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
          "Small and slow, yet nobody noticed it until 2016.", 10, (-1, 0)),
    Entry("Weekender", "Spaceship",
          "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
          "Its speed is a weekend's share of a week. Found by David Eppstein.", 7, (-2, 0)),
    Entry(OPENING, "Gun",
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
          "10bo5bo7bo$11bo3bo$12b2o!",
          "The first pattern known to grow forever. Found by Bill Gosper in 1970.", 30),
    Entry("Simkin glider gun", "Gun",
          "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$"
          "21b3o$23bo!",
          "A disturbance circles among blocks and sheds gliders. By Michael Simkin, 2015.", 120),
    Entry("Puffer train", "Puffer", "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
          "Two ships escort an engine whose smoke takes very long to settle.", 140, (-70, 0)),
    Entry("Blinker puffer", "Puffer",
          "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
          "Leaves a tidy row of blinkers behind it.", 8, (0, -4)),
    Entry("Space rake", "Puffer",
          "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$"
          "8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
          "A moving gun: all that it leaves behind is gliders.", 20, (0, 10)),
    Entry("R-pentomino", "Methuselah", "b2o$2o$bo!",
          "Five cells whose long, wild history first showed how rich the rule is.", 1103),
    Entry("Acorn", "Methuselah", "bo$3bo$2o2b3o!",
          "Seven cells that grow into a forest. Found by Charles Corderman.", 5206),
    Entry("Diehard", "Methuselah", "6bo$2o$bo3b3o!",
          "Struggles for a long time, then vanishes without a trace.", 130),
    Entry("Rabbits", "Methuselah", "o3b3o$3o2bo$bo!",
          "Nine cells that multiply and multiply. Found by Andrew Trevorrow.", 17331),
    Entry("B-heptomino", "Methuselah", "ob2o$3o$bo!",
          "Lunges forward before it burns out, which makes it a useful engine.", 148),
    Entry("Pi-heptomino", "Methuselah", "3o$obo$obo!",
          "A common, symmetric burst that is shaped like the Greek letter.", 173),
    Entry("Thunderbird", "Methuselah", "3o2$bo$bo$bo!",
          "Two short bars that spread a pair of matching wings.", 243),
    Entry("Blinker", "Oscillator", "3o!", "The smallest and most common oscillator.", 2),
    Entry("Toad", "Oscillator", "b3o$3o!", "Two offset bars that puff out and back.", 2),
    Entry("Beacon", "Oscillator", "2o$2o$2b2o$2b2o!", "Two blocks whose inner corners blink.", 2),
    Entry("Clock", "Oscillator", "2bo$obo$bobo$bo!", "A small wheel that ticks to and fro.", 2),
    Entry("Pulsar", "Oscillator", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
          "Large and symmetric, yet it often appears by chance.", 3),
    Entry("Mold", "Oscillator", "xp4_37bkic", "A loaf with a flickering growth on one side.", 4),
    Entry("Octagon", "Oscillator", "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
          "A ring that breathes in and out.", 5),
    Entry("Figure eight", "Oscillator", "3o$3o$3o$3b3o$3b3o$3b3o!",
          "Two squares that melt and form again.", 8),
    Entry("Kok's galaxy", "Oscillator", "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
          "Four bars that swirl into spiral arms. Found by Jan Kok.", 8),
    Entry("Tumbler", "Oscillator", "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
          "Turns itself upside down, and then back.", 14),
    Entry("Pentadecathlon", "Oscillator", "2bo4bo$2ob4ob2o$2bo4bo!",
          "What a row of ten cells turns into.", 15),
    Entry("Queen bee shuttle", "Oscillator", "xp30_w33z8kqrqk8zzzx33",
          "Two blocks eat the beehives that the bee leaves at each turn.", 30),
    Entry("Block", "Still life", "2o$2o!", "The most common thing in Life."),
    Entry("Beehive", "Still life", "b2o$o2bo$b2o!", "A hexagon that often comes in fours."),
    Entry("Loaf", "Still life", "b2o$o2bo$bobo$2bo!", "A lopsided ring of seven cells."),
    Entry("Boat", "Still life", "2o$obo$bo!", "A tub with one corner filled in."),
    Entry("Ship", "Still life", "2o$obo$b2o!", "A boat with two bows. It goes nowhere."),
    Entry("Tub", "Still life", "bo$obo$bo!", "Four cells around an empty one."),
    Entry("Pond", "Still life", "b2o$o2bo$o2bo$b2o!", "A ring around an empty square."),
    Entry("Eater", "Still life", "2o$obo$2bo$2b2o!",
          "A fishhook that can swallow a glider and repair itself."),
    Entry("HighLife replicator", "Replicator", "2b3o$bo2bo$o3bo$o2bo$3o!",
          "Copies itself along a diagonal. Found by Nathan Thompson.", 12, rule="HighLife"),
    Entry("Copied smile", "Replicator", "bobo2$o3bo$b3o!",
          "In this rule, any drawing at all turns into copies of itself.", 8, rule="Replicator"),
    Entry("Moon", "Spaceship", "b2o$o2bo!",
          "No cell survives in this rule, yet this flies at the speed of light.", 1, (-1, 0),
          rule="Seeds"),
)
# fmt: on
