"""How long "what becomes of it?" takes, in the page and on the command line."""

import subprocess
import sys
import time

from browser import explore_page

PATTERNS = {
    "R-pentomino": "b2o$2o$bo!",
    "Acorn": "bo$3bo$2o2b3o!",
    "Rabbits": "o3b3o$3o2bo$bo!",
    "Lidka": "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
}

PRESS_AND_WAIT = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const answer = document.querySelector("[data-part=answer]"), start = performance.now();
    document.querySelector("[data-action=fate]").click();
    await frame(), await frame();
    while (answer.hidden) await frame();
    return (performance.now() - start) / 1000;
}"""


def command(rle: str, *arguments: str) -> tuple[float, str]:
    start, line = time.perf_counter(), [sys.executable, "-m", "life_cli", *arguments, "-"]
    done = subprocess.run(line, input=rle, capture_output=True, text=True, check=True)
    return time.perf_counter() - start, done.stdout


def main() -> None:
    print("| Pattern | Lifespan | Page, seconds | Command, seconds | Times `run` that far |")
    print("|---|---|---|---|---|")
    with explore_page() as page:
        for name, rle in PATTERNS.items():
            page.evaluate("text => life.load(text)", rle)
            in_page = page.evaluate(PRESS_AND_WAIT)
            seconds, output = command(rle, "analyze")
            if page.get_by_test_id("fate-sentence").inner_text() != output.splitlines()[0]:
                sys.exit(f"{name}: the page and the command line disagree")
            lifespan = output.split()[4]
            ratio = seconds / command(rle, "run", "-n", lifespan)[0]
            print(
                f"| {name} | {lifespan} | {in_page:.1f} | {seconds:.1f} | {ratio:.1f} |", flush=True
            )


if __name__ == "__main__":
    main()
