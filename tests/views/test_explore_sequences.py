"""Random sequences of Explore's actions. Undo restores everything, and no work is lost."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from life_core import Bounds
from life_views.explore.page import forms, tools
from life_views.explore.protocol import commands
from support.simulated_tab import Browser, Tab

pytestmark = [pytest.mark.thorough, pytest.mark.cpython_only]

cells = st.tuples(st.integers(0, 7), st.integers(0, 7))
boxes = st.builds(
    Bounds, st.integers(0, 4), st.integers(0, 4), st.integers(1, 6), st.integers(1, 6)
)
edits = st.one_of(
    st.builds(commands.Toggle, cells),
    st.builds(commands.Paint, st.frozensets(cells, min_size=1, max_size=5), st.booleans()),
    st.builds(commands.Transform, st.sampled_from(["right", "left", "mirror", "flip"])),
    st.builds(commands.SetRule, st.sampled_from(["Life", "HighLife", "Life:T12", "Life:P20,30"])),
    st.sampled_from([commands.EraseSelection(), commands.Copy(cut=True)]),
)
replacements = st.sampled_from(
    [
        commands.Clear(),
        commands.OpenEntry("Glider"),
        commands.OpenText("x = 2, y = 1, rule = HighLife\n2o!"),
        "random",
    ]
)
moves_in_time = st.sampled_from(
    [commands.Step(1), commands.Step(-1), commands.Reset(), commands.GoTo(5)]
)


def essence(pattern):
    return frozenset(pattern.cells), pattern.rule, pattern.generation


class Exploring(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tab = Tab(Browser())
        self.tab.ask(commands.OpenEntry("R-pentomino"))
        self.is_edited, self.left_behind, self.named = False, set(), {}

    def teardown(self):
        self.tab.close()
        assert self.tab.bugs == []

    def seen(self):
        return self.tab.pattern, self.tab.state.tools.selection

    def act(self, command):
        """Checks Undo and Redo of whatever it changes, and returns the board that was there."""
        before = self.seen()
        self.tab.send(command)
        self.tab.wait()
        after = self.seen()
        if after != before:
            for action, expected in (("undo", before), ("redo", after)):
                self.tab.do(action)
                assert self.seen() == expected
        return before[0] if after[0] != before[0] else None

    @rule(command=edits)
    def edit(self, command):
        self.is_edited |= self.act(command) is not None

    @rule(command=moves_in_time)
    def run(self, command):
        self.act(command)

    @rule(box=st.none() | boxes)
    def select(self, box):
        self.tab.do(lambda state: tools.select(state, box))

    @rule(hold=st.sampled_from([commands.HoldSelection(), commands.HoldEntry("Block")]), aim=cells)
    def place(self, hold, aim):
        self.tab.send(hold)
        self.edit(commands.Place(aim))

    @rule(command=replacements)
    def replace(self, command):
        is_random = command == "random"
        if is_random:
            command = forms.random_fill(self.tab.state, "5", "5", "50", "seed")
        before = self.act(command)
        # Random may also add cells beside a drawing, which is then only an edit.
        if before and not (is_random and before.cells <= self.tab.pattern.cells):
            if self.is_edited:
                self.left_behind.add(essence(before))
            self.is_edited = False

    @rule(action=st.sampled_from(["undo", "redo"]))
    def go_through_history(self, action):
        self.tab.do(action)
        # A board that is open again may be changed, and is then no longer the one left behind.
        self.left_behind.discard(essence(self.tab.pattern))
        self.is_edited = False

    @rule(name=st.sampled_from("AB"))
    def save(self, name):
        if name in self.named:
            self.left_behind.add(self.named[name])
        self.tab.run(self.tab.saves.save(self.tab.ask(commands.Rename(name))))
        self.named[name] = essence(self.tab.pattern)
        assert self.tab.pattern.name == name

    @rule(cell=cells, pause=st.sampled_from([0, 0.02, 1]))
    def edit_and_reload(self, cell, pause):
        self.tab.ask(commands.Paint({cell}, 1))
        before = self.tab.pattern
        self.tab.wait(pause)
        self.tab = self.tab.reload()
        assert self.tab.pattern == before

    @invariant()
    def work_is_reachable(self):
        self.tab.wait()
        assert self.left_behind | set(self.named.values()) <= set(
            map(essence, self.tab.browser.stored())
        )
        names = [each.name for each in self.tab.run(self.tab.saves.entries()) if each.named]
        assert sorted(names) == sorted(self.named)


# No sequence is long enough to reach the limit on earlier boards, which is tested by itself.
Exploring.TestCase.settings = settings(max_examples=30, stateful_step_count=20)
TestExploring = Exploring.TestCase
