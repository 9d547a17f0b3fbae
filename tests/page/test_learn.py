"""Each lesson, completed as a learner would."""

import re

import pytest
from playwright.sync_api import expect

from life_views.learn import CONTENTS, PAGES
from support.doodler import SLOW_MS, Doodler
from support.programs import PLAIN, WRONG

BLINKER = "v=1&seed=00000-00000-01110-00000-00000"
SHORTEN_NEXT_10_SECONDS = """() => {
    const real = setTimeout;
    window.setTimeout = (act, delay, ...rest) => {
        if (Math.round(delay / 100) === 100)
            [delay, window.setTimeout, window.shortened] = [1000, real, true];
        return real(act, delay, ...rest);
    };
}"""


class Learner(Doodler):
    def lesson(self, name):
        self.follow(f"#/learn/{name}")
        page = self.page.locator(f'[data-page="{name.partition("?")[0] or CONTENTS}"]')
        expect(page).to_be_visible(timeout=SLOW_MS)
        return page

    def experiment(self, name):
        return self.page.get_by_role("region", name=name)

    def on(self, board, row, column, within=None):
        grid = (within or self.page).get_by_role("grid", name=board)
        return grid.get_by_role("button", name=f"Row {row}, column {column}:")

    def alive(self, board):
        cells = self.page.get_by_role("grid", name=board).get_by_role("button", name="Alive")
        labels = [cell.get_attribute("aria-label") for cell in cells.all()]
        return [tuple(map(int, re.findall(r"\d", label)[:2])) for label in labels]

    @property
    def editor(self):
        return self.page.locator(".cm-content")

    def write(self, source):
        self.editor.click()
        self.keys("Control+a", "Backspace")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", source)
        self.keys("Control+v")

    def checked(self, words):
        self.press("Check my code")
        result = self.page.get_by_role("region", name="Result")
        expect(self.shown("check-summary")).to_be_visible(timeout=SLOW_MS)
        expect(result).to_contain_text(words, use_inner_text=True)
        return result


@pytest.fixture(scope="module")
def opened(profiles, site):
    """With the network cut after the first visit, which was to the front page."""
    with profiles.lend() as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        learner = Learner(context.new_page()).open(site).stored()
        context.set_offline(True)
        yield learner


@pytest.fixture
def me(opened):
    opened.resize(1280, 800)
    opened.page.emulate_media(color_scheme="light", media="screen")
    yield opened
    errors, opened.errors[:] = opened.errors[:], []
    assert errors == []


def test_the_lessons_lead_from_one_to_the_next_and_take_the_focus(me):
    me.page.get_by_role("link", name="Learn").click()
    me.page.get_by_role("link", name="The rule Three cells").click()
    for page in PAGES[1:7]:
        me.page.get_by_role("link", name="Next:").press("Enter")
        expect(me.page.locator(f'[data-page="{page}"] h2')).to_be_focused()
        assert me.page.url.endswith(f"#/learn/{page}")
    assert me.page.title() == "Check my code - Learn - Life Inspector"


def test_the_rule(me):
    me.lesson("rule")
    three = me.experiment("Three cells in a row")
    me.listen()
    me.press("Apply the rule", "Apply the rule")
    assert me.heard()[0] == "Generation 1. From generation 0 to 1: 2 born, 1 survived, 2 died."
    expect(me.on("Generation 2", 2, 1, three)).to_have_accessible_name(re.compile("Alive"))
    me.on("Generation 0", 1, 2, three).focus()
    expect(three.get_by_test_id("why")).to_contain_text("3 live neighbors; will be born")
    for name, words in [
        ("Four kinds of future", "its whole start was back, with 10 more cells"),
        ("Same start, same run", "The second run is the same as the first"),
        ("Nothing slides", "shares only 1 of its 5 cells"),
    ]:
        me.experiment(name).get_by_role("slider").press("End")
        expect(me.experiment(name)).to_contain_text(words)
    collision = me.experiment("One signal cancels another")
    collision.get_by_role("button", name="Run").click()
    expect(collision).to_contain_text("No cell has been alive", timeout=SLOW_MS)


def test_a_run_pauses_when_its_lesson_is_left(me):
    me.lesson("edges")
    me.press("Run")
    expect(me.button("Run")).to_have_attribute("aria-current", "true")
    me.lesson("")
    me.lesson("edges")
    expect(me.button("Run")).not_to_have_attribute("aria-current", "true")


def test_all_at_once(me):
    page = me.lesson("at-once")
    expect(page.get_by_text("The remedy is a second board")).to_be_hidden()
    me.press("First wrong count")
    expect(page).to_contain_text("First wrong count forwards: (1, 3) counted 3")
    expect(me.on("forwards", 1, 3)).to_have_attribute("data-flagged", "")
    me.press("Finish")
    assert me.alive("forwards") == [(1, 2), (1, 3), (2, 1), (2, 3)]
    assert me.alive("backwards") == [(2, 1), (2, 3), (3, 1), (3, 2)]
    me.on("Seed", 2, 3).press("Space")
    assert me.alive("Simultaneous") == []
    page.get_by_text("Show the answer").press("Enter")
    expect(page.get_by_text("The remedy is a second board")).to_be_visible()


def test_edges(me):
    page = me.lesson("edges")
    me.press("Go to where they part")
    expect(page).to_contain_text("They part at generation 9")
    assert set(me.alive("Torus")) - set(me.alive("Finite board")) == {(0, 3)}
    expect(page.get_by_role("img")).to_have_accessible_name(re.compile(r"\(5, 3\)"))


def test_wrong_rules(me):
    me.lesson("wrong-rules")
    pair = me.experiment("Two side by side will stay")
    expect(pair).to_contain_text("The first cell that differs is (2, 1)")
    me.on("Seed", 2, 1, pair).click()
    expect(pair).to_contain_text("never differ")


def test_circles_and_lines(me, axe):
    page = me.lesson("shapes")
    me.page.get_by_label("Largest size").fill("900")
    me.press("Run the shapes")
    expect(page).to_contain_text("A size must be from 1 to 100.")
    me.page.get_by_label("Largest size").fill("100")
    me.cancel_once_offered()
    me.press("Run the shapes")
    expect(page).to_contain_text("Stopped early.")
    me.page.get_by_label("Largest size").fill("25")
    me.keys("Enter")
    expect(page).to_contain_text("16 of 25 lines left something", timeout=SLOW_MS)
    expect(page).to_contain_text("sizes 1, 2, 6, 14, 15, 18, 19, 23 and 24.")
    assert len(me.download("Download CSV")[1].splitlines()) == 76
    page.get_by_text("Table of lines").click()
    assert axe(me.page) == []
    me.page.get_by_role("link", name="Line of size 10").click()
    me.counts(0, 10)


def test_a_teacher_makes_an_exercise_and_a_learner_does_it(me, axe):
    me.follow("#/")
    me.press("Make an exercise", "Copy exercise link")
    expect(me.page.get_by_text("Link copied").first).to_be_visible()
    assert me.page.evaluate("navigator.clipboard.readText()").endswith(f"/predict?{BLINKER}")
    for cell in [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)]:
        me.on("Your generation 1", *cell).click()
    me.press("Check")
    exercise = me.experiment("Exercise")
    expect(exercise).to_contain_text("2 cells are wrong. Your answer reads as if one neighbor")
    expect(exercise.get_by_role("listitem")).to_contain_text(["(2, 1) was", "(2, 3) was"])
    assert axe(me.page) == []
    me.on("Your generation 1", 2, 1).press("Enter")
    expect(exercise).to_contain_text("You have it alive. Press it again to correct it.")
    me.keys("Enter", "ArrowRight", "ArrowRight", "Enter", "Enter")
    expect(exercise).to_contain_text("All 25 cells are right")
    me.press("Another exercise")
    assert BLINKER not in me.page.url
    me.lesson(f"predict?{BLINKER[:-3]}")
    expect(me.shown("link-problem")).to_contain_text("cannot be opened")


def test_the_worksheet_and_its_key_print_apart_on_one_page_each(me):
    me.lesson(f"worksheet?{BLINKER}")
    me.page.evaluate("() => { window.prints = 0; window.print = () => prints++; }")
    for button, has_answer in (("Print the worksheet", False), ("Print the answer key", True)):
        me.page.emulate_media(media="screen")
        me.press(button)
        me.page.emulate_media(media="print")
        text = me.page.inner_text("body")
        assert ("(1, 2), (2, 2), (3, 2)" in text, "Name" in text) == (has_answer, not has_answer)
        assert len(re.findall(rb"/Type\s*/Page\b", me.page.pdf())) == 1
    assert me.page.evaluate("prints") == 2


def test_check_my_code(me, axe):
    me.lesson("code")
    me.write(WRONG["catches IndexError"][1] + "print('<b>bold</b>')")
    result = me.checked("Wrapped by a negative index.")
    expect(result.get_by_role("table")).to_have_count(3)
    expect(me.shown("printed")).to_have_text("<b>bold</b>")
    me.page.emulate_media(color_scheme="dark")
    assert axe(me.page) == []
    me.write(PLAIN.replace("n = 0", "n = zero"))
    me.checked("Line 7: NameError")
    me.press("Go to line 7")
    me.keys("End", *["Backspace"] * 4, "0")
    me.checked("Passed")


def test_runaway_code_costs_nothing_and_the_draft_survives_a_reload(me):
    me.lesson("code")
    me.write("hog = []\nwhile True:\n    hog.append([0] * 10**6)")
    me.checked("Line 3: MemoryError")
    me.write("import statistics\nraise ValueError(statistics.mean([1, 2]))")
    me.checked("Line 2: ValueError: 1.5")
    me.write("import js\njs.indexedDB.databases()")
    me.checked("Line 2: AttributeError")
    me.write("sum(iter(int, 1))")
    me.page.evaluate(SHORTEN_NEXT_10_SECONDS)
    me.checked("stopped after 10 seconds")
    assert me.page.evaluate("window.shortened")
    me.press("Check my code", "Stop")
    expect(me.shown("check-explanation")).to_contain_text("you stopped it")
    expect(me.page.get_by_text("could not really stop")).to_be_hidden()
    me.reload()
    expect(me.editor).to_have_text("sum(iter(int, 1))")
    expect(me.shown("check-summary")).to_contain_text("runs only when you press")
    me.press("Start over")
    expect(me.editor).to_contain_text("def step")
    me.editor.press("Control+z")
    expect(me.editor).to_have_text("sum(iter(int, 1))")


def test_tab_passes_through_the_editor_until_one_types(me):
    me.lesson("code")
    me.write("x")
    me.keys("Tab")
    assert me.editor.text_content() == "    x"
    me.keys("Escape", "Tab")
    expect(me.button("Check my code")).to_be_focused()
    me.keys("Shift+Tab")
    expect(me.editor).to_be_focused()
    me.keys("Tab")
    expect(me.button("Check my code")).to_be_focused()
    me.keys("Shift+Tab", "Control+Enter")
    expect(me.shown("check-explanation")).to_contain_text("Line 1: Indent", timeout=SLOW_MS)


@pytest.mark.parametrize("name", ["", *PAGES])
def test_a_lesson_fits_a_phone_and_passes_axe(me, axe, name):
    me.resize(320, 568)
    page = me.lesson(name)
    assert me.overflowing() == []
    targets = page.locator("button:visible, summary:visible, a.text-link:visible")
    sizes = targets.evaluate_all("all => all.map(e => Math.min(e.offsetWidth, e.offsetHeight))")
    assert min(sizes, default=44) >= 44
    assert axe(me.page) == []


def test_a_report_is_old_once_the_code_changes(me):
    me.lesson("code")
    me.write(PLAIN)
    me.checked("Passed")
    expect(me.shown("check-old")).to_be_hidden()
    me.editor.press("x")
    expect(me.shown("check-old")).to_contain_text("the code has changed")
    me.editor.press("Backspace")
    expect(me.shown("check-old")).to_be_hidden()


def test_neither_an_older_tab_nor_starting_over_loses_the_draft(me, axe):
    me.lesson("code")
    older = type(me)(me.page.context.new_page()).open(me.page.url)
    expect(older.editor).to_be_visible(timeout=SLOW_MS)
    me.page.bring_to_front()
    me.write("precious = 1")
    expect(older.editor).to_have_text("precious = 1")
    older.editor.press("Control+End")
    older.editor.press("0")
    expect(me.editor).to_have_text("precious = 10")
    older.page.close()
    me.press("Start over", "Start over")
    me.reload()
    me.page.get_by_text("Earlier drafts", exact=True).click()
    assert axe(me.page) == []
    me.press("Restore draft 1, of 1 line")
    expect(me.editor).to_have_text("precious = 10")


def test_marks_and_the_teachers_board_are_not_lost(me):
    seed = "seed=11000-11000-00000-00000-00001"
    me.lesson(f"predict?v=1&{seed}")
    me.on("Your generation 1", 0, 1).click()
    me.press("Check")
    me.reload()
    expect(me.experiment("Exercise")).to_contain_text("3 cells are wrong")
    me.press("Another exercise")
    assert (seed in me.page.url, me.alive("Your generation 1")) == (False, [])
    me.page.go_back()
    expect(me.experiment("Exercise")).to_contain_text("3 cells are wrong")
    assert (seed in me.page.url, me.alive("Your generation 1")) == (True, [(0, 1)])
    me.page.get_by_role("article").get_by_role("link", name="Inspector").click()
    expect(me.shown("live-cells")).to_have_text("(0, 0), (0, 1), (1, 0), (1, 1), (4, 4)")
