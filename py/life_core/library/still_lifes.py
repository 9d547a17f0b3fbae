"""Patterns that never change."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("Block", "Still life", "2o$2o!", "The most common thing in Life."),
    Entry("Beehive", "Still life", "b2o$o2bo$b2o!", "A hexagon that often comes in fours."),
    Entry("Loaf", "Still life", "b2o$o2bo$bobo$2bo!", "A lopsided ring of seven cells."),
    Entry("Boat", "Still life", "2o$obo$bo!", "A tub with one corner filled in."),
    Entry("Ship", "Still life", "2o$obo$b2o!", "A boat with two bows. It goes nowhere."),
    Entry("Tub", "Still life", "bo$obo$bo!", "Four cells around an empty one."),
    Entry("Pond", "Still life", "b2o$o2bo$o2bo$b2o!", "A ring around an empty square."),
    Entry("Barge", "Still life", "bo$obo$bobo$2bo!", "A tub, stretched along its diagonal."),
    Entry("Snake", "Still life", "2obo$ob2o!", "Two hooks, back to back."),
    Entry("Aircraft carrier", "Still life", "2o$o2bo$2b2o!",
          "Two corners that do not touch, yet need each other."),
    Entry("Honey farm", "Still life",
          "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!",
          "Four beehives in a ring."),
    Entry("Eater 1", "Still life", "2o$obo$2bo$2b2o!",
          "A fishhook that can swallow a glider and repair itself."),
)
# fmt: on
