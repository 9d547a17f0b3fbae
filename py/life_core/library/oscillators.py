"""Patterns that repeat in place, by period."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("Blinker", "Oscillator", "3o!", "The smallest and most common oscillator.", 2,
          discoverer="John Conway", year=1970),
    Entry("Toad", "Oscillator", "b3o$3o!", "Two offset bars that puff out and back.", 2,
          discoverer="Simon Norton", year=1970),
    Entry("Beacon", "Oscillator", "2o$2o$2b2o$2b2o!", "Two blocks whose inner corners blink.", 2,
          discoverer="John Conway", year=1970),
    Entry("Clock", "Oscillator", "2bo$obo$bobo$bo!", "A small wheel that ticks to and fro.", 2,
          discoverer="Simon Norton", year=1970),
    Entry("Traffic light", "Oscillator", "2b3o2$o5bo$o5bo$o5bo2$2b3o!",
          "Four blinkers in a ring, often seen in the ash of a soup.", 2),
    Entry("Phoenix", "Oscillator", "4bo$2bobo$6bo$2o$6b2o$bo$3bobo$3bo!",
          "Every one of its cells dies in every generation, yet it lives on.", 2,
          discoverer="a group at MIT", year=1971),
    Entry("Pulsar", "Oscillator", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
          "Large and symmetric, yet it often appears by chance.", 3, discoverer="John Conway"),
    Entry("Caterer", "Oscillator", "2bo$o3b4o$o3bo$o$3bo$b2o!",
          "Twelve cells in a lopsided shuffle.", 3, discoverer="Dean Hickerson", year=1989),
    Entry("Cross", "Oscillator", "2b4o$2bo2bo$3o2b3o$o6bo$o6bo$3o2b3o$2bo2bo$2b4o!",
          "An outline that swells and shrinks.", 3, discoverer="Robert Wainwright", year=1989),
    Entry("Mold", "Oscillator", "xp4_37bkic", "A loaf with a flickering growth on one side.", 4,
          discoverer="Achim Flammenkamp", year=1988),
    Entry("Pinwheel", "Oscillator",
          "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o!",
          "A hand that turns within a fixed frame.", 4, discoverer="Simon Norton", year=1970),
    Entry("Octagon 2", "Oscillator", "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
          "A ring that breathes in and out.", 5, discoverer="Sol Goodman and Arthur Taber",
          year=1971),
    Entry("Fumarole", "Oscillator", "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o!",
          "A vent that puffs out sparks.", 5, discoverer="Dean Hickerson", year=1989),
    Entry("Unix", "Oscillator", "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!",
          "Two blocks that gnaw at what lies between them.", 6, discoverer="Dave Buckingham",
          year=1976),
    Entry("Burloaferimeter", "Oscillator",
          "4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o!",
          "A small flicker inside a large casing.", 7, discoverer="Dave Buckingham", year=1972),
    Entry("Figure eight", "Oscillator", "3o$3o$3o$3b3o$3b3o$3b3o!",
          "Two squares that melt and form again.", 8, discoverer="Simon Norton", year=1970),
    Entry("Kok's galaxy", "Oscillator", "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
          "Four bars that swirl into spiral arms.", 8, discoverer="Jan Kok", year=1971),
    Entry("Worker bee", "Oscillator",
          "2o12b2o$bo12bo$bobo8bobo$2b2o8b2o2$5b6o2$2b2o8b2o$bobo8bobo$bo12bo$2o12b2o!",
          "A bar that is worked over between four eaters.", 9, discoverer="Dave Buckingham",
          year=1972),
    Entry("Tumbler", "Oscillator", "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
          "Turns itself upside down, and then back.", 14, discoverer="George Collins", year=1970),
    Entry("Pentadecathlon", "Oscillator", "2bo4bo$2ob4ob2o$2bo4bo!",
          "What a row of ten cells turns into.", 15, discoverer="John Conway", year=1970),
    Entry("Achim's p16", "Oscillator",
          "7b2o$7bobo$2bo4bob2o$b2o5bo$o2bo$3o2$10b3o$9bo2bo$4bo5b2o$2b2obo4bo$3bobo$4b2o!",
          "Four arms that fold and unfold.", 16, discoverer="Achim Flammenkamp", year=1994),
    Entry("Queen bee shuttle", "Oscillator", "xp30_w33z8kqrqk8zzzx33",
          "Two blocks eat the beehives that the bee leaves at each turn.", 30,
          discoverer="Bill Gosper", year=1970),
    Entry("Gourmet", "Oscillator",
          "10b2o$10bo$4b2ob2obo4b2o$2bo2bobobo5bo$2b2o4bo8bo$16b2o2$16b2o$o9b3o2bobo$3o7bobo3bo$3"
          "bo6bobo4b3o$2bobo14bo$2b2o2$2b2o$2bo8bo4b2o$4bo5bobobo2bo$3b2o4bob2ob2o$9bo$8b2o!",
          "A burst that is passed around inside a ring of still lifes.", 32,
          discoverer="Dave Buckingham", year=1978),
    Entry("Twin bees shuttle", "Oscillator",
          "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b"
          "2o!", "A pair of bursts that runs to and fro between blocks.", 46,
          discoverer="Bill Gosper", year=1971),
    Entry("Gabriel's p138", "Oscillator",
          "7b3o$6bo2bo$7bo3bo$2bo5b3o$3bo5bo$2ob2o$o2bo9bo$obo9bobo$bo9bo2bo$10b2ob2o$5bo5bo$4b3o"
          "5bo$3bo3bo$5bo2bo$5b3o!", "A slow firework in four parts.", 138,
          discoverer="Gabriel Nivasch", year=2002),
    Entry("Snark loop", "Oscillator",
          "29b2o$28bobo$22b2o4bo$20bo2bo2b2ob4o$20b2obobobobo2bo$23bobobobo$23bobob2o$24bo2$37b2o"
          "$28b2o7bo$28b2o5bobo$9bo25b2o$9b3o$12bo8bo$11b2o7bo$20b3o2$3b2o$3bo21b2o$2obo22bo$o2b3"
          "o4b2o11b3o$b2o3bo3b2o11bo22bo$3b4o21b2o14b5o$3bo15b2o8bo13bo5bo$4b3o12bobo7bobo12b3o2b"
          "o$7bo13bo8b2o15bob2o$2b5o14b2o21b4o2bo$bo2bo22bo11b2o3bo3b2o$b2o22b3o11b2o4b3o$24bo22b"
          "o$24b2o21bob2o$46b2ob2o3$38b2o$38bo$39b3o$14b2o25bo$13bobo5b2o$13bo7b2o$12b2o2$26bo$16"
          "b2o4b2obobo$15bo2bo2bobobobo$16b2o3bobobob2o$18b4ob2o2bo$18bo3bo4bo$19bo2bob3o$20bobob"
          "o$21bo!", "One glider goes around four Snarks forever.", 232),
)
# fmt: on
