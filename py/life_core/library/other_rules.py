"""Patterns for rules other than Life."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("HighLife replicator", "Replicator", "2b3o$bo2bo$o3bo$o2bo$3o!",
          "Copies itself along a diagonal.", 12, discoverer="Nathan Thompson", rule="HighLife"),
    Entry("Copied smile", "Replicator", "bobo2$o3bo$b3o!",
          "In this rule, any drawing at all turns into copies of itself.", 8, rule="Replicator"),
    Entry("Moon", "Spaceship", "b2o$o2bo!",
          "No cell survives in this rule, yet this flies at the speed of light.", 1, (-1, 0),
          rule="Seeds"),
)
# fmt: on
