"""Run: its timer, and the page being hidden."""

import itertools
import json

import pytest

from support.visitor import BOOT_MS, Visitor


@pytest.fixture(scope="module")
def stopped_clock(browser, site):
    context = browser.new_context()
    context.clock.install(time=0)
    visitor = Visitor(context.new_page()).open(site).stored()
    context.clock.pause_at(3600)
    yield visitor
    context.close()
    assert visitor.errors == []


@pytest.fixture
def timed(stopped_clock):
    stopped_clock.follow("")
    return stopped_clock


def generation_after(visitor, milliseconds):
    visitor.page.clock.run_for(milliseconds)
    return visitor.figures()[0]


def test_one_generation_every_500_ms_on_one_timer(timed):
    timed.press("Run")
    assert generation_after(timed, 499) == 0
    timed.press("Run", "Run")
    assert generation_after(timed, 1) == 1
    assert generation_after(timed, 2000) == 5
    timed.press("Pause")
    assert generation_after(timed, 5000) == 5


@pytest.mark.parametrize(
    ("control", "generation"), [("Block", 0), ("Reset seed", 0), ("Step", 3), ("Step back", 1)]
)
def test_other_controls_pause(timed, control, generation):
    timed.press("Run")
    assert generation_after(timed, 1000) == 2
    timed.press(control)
    assert generation_after(timed, 5000) == generation


def test_a_run_does_not_flood_a_screen_reader_or_move_the_focus(timed):
    timed.listen()
    timed.press("Run")
    generation_after(timed, 500)
    timed.button("(1, 2)").focus()
    assert generation_after(timed, 9500) == 20
    assert timed.focused() == "(1, 2)"
    assert timed.heard() == [
        "Running.",
        "The board repeats every 2 generations, from generation 0.",
    ]


class RealTab:
    """A tab that Playwright does not drive, since the pages that it drives are never hidden."""

    def __init__(self, browser, url, idle):
        self._cdp = browser.new_browser_cdp_session()
        self._idle = idle
        self._ids = itertools.count()
        self._answers = {}
        self._cdp.on("Target.receivedMessageFromTarget", self._received)
        self._target = self._cdp.send("Target.createTarget", {"url": url})
        self._session = self._cdp.send("Target.attachToTarget", self._target)

    def _received(self, event):
        message = json.loads(event["message"])
        self._answers[message.get("id")] = message

    def evaluate(self, expression):
        number = next(self._ids)
        call = {"id": number, "method": "Runtime.evaluate", "params": {"expression": expression}}
        self._cdp.send("Target.sendMessageToTarget", self._session | {"message": json.dumps(call)})
        self._wait(lambda: number in self._answers, expression)
        return self._answers[number].get("result", {}).get("result", {}).get("value")

    def wait_for(self, expression):
        self._wait(lambda: self.evaluate(expression) is True, expression)

    def _wait(self, done, what):
        for _ in range(BOOT_MS // 20):
            if done():
                return
            self._idle(20)
        pytest.fail(f"Never happened: {what}")

    def cover(self):
        self._cover = self._cdp.send("Target.createTarget", {"url": "about:blank"})

    def uncover(self):
        self._cdp.send("Target.closeTarget", self._cover)
        self._cdp.send("Target.activateTarget", self._target)

    def close(self):
        self._cdp.send("Target.closeTarget", self._target)


@pytest.fixture
def browser_with_tabs(playwright, launch_options):
    with playwright.chromium.launch(**launch_options) as browser:
        yield browser


def test_a_really_hidden_tab_pauses_says_so_and_stays_paused(browser_with_tabs, site, newcomer):
    idle = newcomer().page.wait_for_timeout
    tab = RealTab(browser_with_tabs, site, idle)
    generation = "Number(document.querySelector('[data-testid=generation]').textContent)"
    tab.wait_for("document.documentElement.dataset.state === 'ready'")
    tab.evaluate("document.querySelector('[data-action=run]').click()")
    tab.wait_for(f"{generation} > 0")

    tab.cover()
    tab.wait_for("document.hidden")
    paused_at = tab.evaluate(generation)
    tab.uncover()
    tab.wait_for("!document.hidden")
    idle(1200)
    assert tab.evaluate(generation) == paused_at
    assert "page was hidden" in tab.evaluate("document.querySelector('.notice').innerText")

    tab.evaluate("location.hash = '#/explore'")
    explore = "document.querySelector('#explore .run')"
    tab.wait_for(f"{explore}?.checkVisibility() === true")
    tab.evaluate(f"{explore}.click()")
    tab.wait_for(f"{explore}.textContent === 'Pause'")
    tab.cover()
    tab.wait_for("document.hidden")
    tab.uncover()
    tab.wait_for("document.querySelector('.status').innerText.includes('page was hidden')")
    assert tab.evaluate(f"{explore}.textContent") == "Run"
    tab.close()


def test_a_step_does_not_take_back_a_change_of_view(app):
    app.page.evaluate(
        "location.hash = '#/learn'; document.querySelector('[data-action=step]').click()"
    )
    assert app.page.evaluate("location.hash") == "#/learn"
