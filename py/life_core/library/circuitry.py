"""Parts that steer a signal. Each comes with its input."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("Snark", "Reflector",
          "9b2o$8bobo$2b2o4bo$o2bo2b2ob4o$2obobobobo2bo$3bobobobo$3bobob2o$4bo2$17b2o$8b2o7bo$8b2"
          "o5bobo$15b2o7$5b2o$6bo8bo$3b3o8b2o$3bo10bobo!",
          "Turns a glider through a right angle, and recovers. The glider is on its way in.",
          discoverer="Mike Playle", year=2013),
    Entry("Boojum reflector", "Reflector",
          "4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bo"
          "bo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$2"
          "9bo$28bobo$29bo!", "Sends a glider back the way it came. The glider is on its way in.",
          discoverer="Dave Greene", year=2001),
    Entry("Rectifier", "Reflector",
          "2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2"
          "b2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$3"
          "6b2obo$36bob2o!", "A quicker way to send a glider back. The glider is on its way in.",
          discoverer="Adam P. Goucher", year=2009),
    Entry("Buckaroo", "Reflector",
          "2bo$obo$b2o$11bo$9bobo$8bobo$7bo2bo11b2o$8bobo11b2o$3b2o4bobo$2bobo6bo$2bo$b2o!",
          "A queen bee shuttle that bats a passing glider through a right angle.", 30,
          discoverer="Dave Buckingham"),
    Entry("R64", "Conduit",
          "10b2o$10b2o5b2o$17b2o3$15b2o$15b2o$21b2o$21b2o4$bo$bobo$b3o$3bo4$3b2ob2o$2bobobobo$2bo"
          "bo2bo$b2obo$o3b2o$bobo2bobo$2ob2o2b2o!",
          "Passes a Herschel around a corner, and can then take the next one.", 64,
          discoverer="Dave Buckingham", year=1995),
)
# fmt: on
