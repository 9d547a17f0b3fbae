"""Patterns that move."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("Glider", "Spaceship", "bo$2bo$3o!",
          "The smallest traveler, and the signal in most Life machines.", 4, (1, 1),
          discoverer="Richard Guy", year=1970),
    Entry("Lightweight spaceship", "Spaceship", "bo2bo$o$o3bo$4o!",
          "The smallest ship that flies along a row. Often called LWSS.", 4, (0, -2),
          discoverer="John Conway", year=1970),
    Entry("Middleweight spaceship", "Spaceship", "3bo$bo3bo$o$o4bo$5o!",
          "A longer cousin of the lightweight. Often called MWSS.", 4, (0, -2),
          discoverer="John Conway", year=1970),
    Entry("Heavyweight spaceship", "Spaceship", "3b2o$bo4bo$o$o5bo$6o!",
          "The longest of its family that flies unescorted. Often called HWSS.", 4, (0, -2),
          discoverer="John Conway", year=1970),
    Entry("Copperhead", "Spaceship",
          "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
          "Small and slow, yet it went unnoticed for decades.", 10, (-1, 0), discoverer="zdr",
          year=2016),
    Entry("Loafer", "Spaceship", "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
          "A slow ship that seems to push a loaf.", 7, (0, -1), discoverer="Josh Ball", year=2013),
    Entry("Weekender", "Spaceship",
          "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
          "Its speed is a weekend's share of a week.", 7, (-2, 0), discoverer="David Eppstein",
          year=2000),
    Entry("Sir Robin", "Spaceship",
          "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o"
          "2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo"
          "$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bo"
          "b3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$1"
          "9b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$2"
          "1bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$2"
          "4bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bobo2b2o"
          "$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!",
          "A knightship: it moves as a knight does in chess, two cells one way and one across.", 6,
          (-2, -1), discoverer="Adam P. Goucher and Tomas Rokicki", year=2018),
    Entry("Two-engine Cordership", "Spaceship",
          "12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o"
          "21bo13b2o$2bo12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2"
          "bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$2"
          "0b2o!", "A cloud of apparent chaos that comes back exactly, a little further on.", 96,
          (-8, -8), discoverer="Aidan F. Pierce", year=2017),
    Entry("Dart", "Spaceship",
          "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo!",
          "An arrowhead, symmetric about its line of flight.", 3, (-1, 0), discoverer="David Bell",
          year=1992),
    Entry("Turtle", "Spaceship",
          "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob2o"
          "$b3o7bo!", "A shell with a head at one end and sparks at the other.", 3, (0, -1),
          discoverer="Dean Hickerson", year=1989),
    Entry("Brain", "Spaceship",
          "b3o9b3o$obob2o5b2obobo$obobo7bobobo$bob2ob2ob2ob2obo$5bobobobo$3bobobobobobo$2b2obobob"
          "obob2o$2b3o2bobo2b3o$2b2o2bo3bo2b2o$bo4b2ob2o4bo$bo13bo!",
          "Two folded halves that mirror each other.", 3, (-1, 0), discoverer="David Bell",
          year=1992),
    Entry("Spider", "Spaceship",
          "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$4b3"
          "o5b2o3b2o5b3o$bo2bob3o13b3obo2bo$3bo23bo!", "Wide, flat and many-legged.", 5, (-1, 0),
          discoverer="David Bell", year=1997),
    Entry("Snail", "Spaceship",
          "bo$bo$o$b3o17b3o3b3o$b2obo9bo3bobo6b3o$2bo11b2obo7bo4b4o$6bo6bo3bobo3b2obo5b2o$3bo2bob"
          "3o3b2o9bo8b2obo$3b2obo5bo5bo17bo$9bob7o2$9bob7o$3b2obo5bo5bo17bo$3bo2bob3o3b2o9bo8b2ob"
          "o$6bo6bo3bobo3b2obo5b2o$2bo11b2obo7bo4b4o$b2obo9bo3bobo6b3o$b3o17b3o3b3o$o$bo$bo!",
          "Long and low, with the same pace as the spider.", 5, (0, -1), discoverer="Tim Coe",
          year=1996),
    Entry("Dragon", "Spaceship",
          "13bo2b2o6bo2b3o$5bo3b4ob6o4bo2b3o$b5o4bo4bo4b3o$o6b2obo6b2ob3o2bob3o$b5ob3o8b4o3bob3o$"
          "5bo2bo14bo$8b2o10b2ob2o$8b2o10b2ob2o$5bo2bo14bo$b5ob3o8b4o3bob3o$o6b2obo6b2ob3o2bob3o$"
          "b5o4bo4bo4b3o$5bo3b4ob6o4bo2b3o$13bo2b2o6bo2b3o!", "A long body with a ragged tail.", 6,
          (0, -1), discoverer="Paul Tooke", year=2000),
    Entry("Fireship", "Spaceship",
          "4b2o$3b4o2$2b6o$3b4o2$2b2o2b2o$2obo2bob2o$3bo2bo3$4b2o$4b2o2$bobo2bobo$o2bo2bo2bo$o8bo"
          "$o8bo$2o6b2o$2b6o!", "A copperhead with a flickering tail.", 10, (-1, 0),
          discoverer="Simon Ekström", year=2016),
    Entry("Lobster", "Spaceship",
          "12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo13b"
          "o$obob2o13bo$o4bo2b2o13b2o$6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo3bo$"
          "10bo2bo4b2o$11b2o3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$14bo5b2o$15bo5bo!",
          "It crawls along a diagonal with its claws spread.", 7, (-1, -1),
          discoverer="Matthias Merzenich", year=2011),
    Entry("Canada goose", "Spaceship",
          "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
          "A glider for a head, and wings that trail behind.", 4, (-1, -1),
          discoverer="Jason Summers", year=1999),
    Entry("Orion", "Spaceship",
          "3b2o$3bobo$3bo$2obo$o4bo$ob2o6b3o$5b3o4b2o$6b3obobo$13bo$6bobo$5b2obo$6bo$4b2obo$7bo$5"
          "b2o!", "It keeps pace with a glider, and looks nothing like one.", 4, (-1, -1),
          discoverer="Hartmut Holzwart", year=1993),
    Entry("Big glider", "Spaceship",
          "3b3o$3bo2b3o$4bobo$2o7bo$obo4bo2bo$o8b2o$b2o$bo2bo5bob2o$bo9b2obo$3bobo6b2o2bo$4b2obo4"
          "b2o3bo$8bo7bo$7b4o3bobo$7bob2o3b4o$8bo3b2obo$13b2o$9bob3o$10bo2bo!",
          "A glider's speed and heading, with many times its cells.", 4, (-1, -1),
          discoverer="Dean Hickerson", year=1989),
    Entry("Schick engine", "Spaceship",
          "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o!",
          "Two lightweight spaceships tow a large, pulsing spark.", 12, (0, -6),
          discoverer="Paul Schick", year=1972),
    Entry("Coe ship", "Spaceship", "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o!",
          "A compact ship with a tail that flares and fades.", 16, (0, 8), discoverer="Tim Coe",
          year=1995),
    Entry("Hivenudger", "Spaceship",
          "4o5bo2bo$o3bo3bo$o7bo3bo$bo2bo3b4o2$5b2o$5b2o$5b2o2$bo2bo3b4o$o7bo3bo$o3bo3bo$4o5bo2bo"
          "!", "Four lightweight spaceships in close formation around a passenger.", 4, (0, -2),
          discoverer="Hartmut Holzwart", year=1992),
    Entry("Ecologist", "Spaceship",
          "4o5b2o$o3bo3b2ob2o$o8b4o$bo2bo5b2o2$5bo9b2o$3b3o8b5o$2bo3bo5bo4b2o$2bo4b5o5b2o$2b2obob"
          "4o4b2o$4bo3b2ob3o$5bobo3$4o$o3bo$o$bo2bo!",
          "A puffer train that cleans up all of its own smoke.", 20, (0, -10)),
)
# fmt: on
