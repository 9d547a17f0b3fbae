"""Ten minutes of running, editing, importing and switching views. Fails if anything piles up."""

import random
import sys
import time

from playwright.sync_api import Page

from browser import explore_page, megabytes, press

# A leaked proxy keeps a Python object alive, and a leaked JavaScript reference is one.
_PYTHON_OBJECTS = 'python.runPython("import gc; gc.collect(); len(gc.get_objects())")'
_KEEP_PYTHON = """addEventListener("DOMContentLoaded", () => {
    const attach = lifeRuntime.attach;
    lifeRuntime.attach = (python, library) => attach(window.python = python, library);
})"""
_MOST_GROWTH = 1.1


def _round(page: Page, chance: random.Random) -> None:
    rows = ("".join(chance.choices(".O", k=200)) for _ in range(200))
    page.evaluate("text => life.load(text)", "\n".join(rows))
    page.get_by_role("slider", name="Speed").fill(str(chance.choice([4, 6, 9, 11])))
    press(page, "Run")
    page.wait_for_timeout(2000)
    press(page, "Pause")
    page.mouse.move(300, 300)
    page.mouse.down()
    page.mouse.move(chance.randrange(100, 800), chance.randrange(150, 600), steps=10)
    page.mouse.up()
    press(page, chance.choice(["Plain", "Changes", "Age", "Envelope"]))
    for name in ("Undo", "Redo", "Step", "Patterns", "Close", "Saved", "Close", "Run"):
        press(page, name)
    for link, button in (("Inspector", "Step"), ("Picture", "Step"), ("Learn", "")):
        page.get_by_role("link", name=link, exact=True).click()
        page.wait_for_selector(f"#{link.lower()}")
        if button:
            press(page, button)
    page.get_by_role("link", name="Explore", exact=True).click()
    page.wait_for_selector("#explore")


def _counts(page: Page) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    session.send("Performance.enable")
    metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    session.detach()
    return {
        "Process, MB": megabytes(page, "VmRSS"),
        "JavaScript, MB": metrics["JSHeapUsedSize"] / 2**20,
        "Python objects": page.evaluate(_PYTHON_OBJECTS),
        "Listeners": metrics["JSEventListeners"],
        "Nodes": metrics["Nodes"],
    }


def report(page: Page, minutes: int) -> None:
    page.add_init_script(_KEEP_PYTHON)
    page.reload()
    page.wait_for_selector("html[data-state=ready]")
    chance, start, history = random.Random(1), time.monotonic(), []
    for minute in range(1, minutes + 1):
        while time.monotonic() < start + 60 * minute:
            _round(page, chance)
        history.append(counts := _counts(page))
        if minute == 1:
            print(f"| Minute | {' | '.join(counts)} |\n{'|---' * (len(counts) + 1)}|")
        print(f"| {minute} | {' | '.join(f'{n:,.0f}' for n in counts.values())} |", flush=True)
    middle, last = history[len(history) // 2], history[-1]
    if grown := [name for name in last if last[name] > _MOST_GROWTH * middle[name]]:
        sys.exit(f"Still growing in the second half: {', '.join(grown)}")


if __name__ == "__main__":
    with explore_page() as opened:
        report(opened, int(sys.argv[1]) if sys.argv[1:] else 10)
