"""Small patterns that take long to settle."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("R-pentomino", "Methuselah", "b2o$2o$bo!",
          "Five cells whose long, wild history first showed how rich the rule is.", 1103),
    Entry("Acorn", "Methuselah", "bo$3bo$2o2b3o!", "Seven cells that grow into a forest.", 5206,
          discoverer="Charles Corderman"),
    Entry("Diehard", "Methuselah", "6bo$2o$bo3b3o!",
          "Struggles for a long time, then vanishes without a trace.", 130),
    Entry("Rabbits", "Methuselah", "o3b3o$3o2bo$bo!", "Nine cells that multiply and multiply.",
          17331, discoverer="Andrew Trevorrow", year=1986),
    Entry("Herschel", "Methuselah", "o$obo$3o$2bo!",
          "Part of what a B-heptomino becomes, and the signal in many circuits.", 128),
    Entry("B-heptomino", "Methuselah", "ob2o$3o$bo!",
          "Lunges forward before it burns out, which makes it a useful engine.", 148),
    Entry("Pi-heptomino", "Methuselah", "3o$obo$obo!",
          "A common, symmetric burst that is shaped like the Greek letter.", 173),
    Entry("Thunderbird", "Methuselah", "3o2$bo$bo$bo!",
          "Two short bars that spread a pair of matching wings.", 243),
    Entry("Century", "Methuselah", "2b2o$3o$bo!",
          "Six cells that are busy for about a hundred generations.", 103),
    Entry("Multum in parvo", "Methuselah", "3b3o$2bo2bo$bo$o!",
          "Latin for much in little: it starts from seven cells.", 3933,
          discoverer="Charles Corderman"),
    Entry("Blom", "Methuselah", "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!",
          "Thirteen cells with a very long story.", 23314, discoverer="Dean Hickerson", year=2002),
    Entry("Justyna", "Methuselah", "17bo$16bo2bo$17b3o$17bo2bo2$2o16bo$bo16bo$18bo8$19b3o$11b3o!",
          "A few scattered pieces that outlast the rabbits.", 26458,
          discoverer="Andrzej Okrasinski", year=2004),
    Entry("Lidka", "Methuselah", "10b3o2$11b2obo$12bobo$14bo2$bo$obo$bo!",
          "The longest-lived here, from thirteen cells.", 29055,
          discoverer="Andrzej Okrasinski and David Bell", year=2005),
)
# fmt: on
