"""How often Chromium's renderer crashes during a start, under load, with and without workarounds.

    python benchmarks/crashes.py [STARTS]

Every other start follows a failed download and "Try again". The known crash needs Chromium's
GWP-ASan to sample an allocation, which is rare, so some rows make it sample often. Debian's
Chromium leaves its crash dumps in ~/.config/chromium/Crash Reports.
"""

import multiprocessing
import os
import shutil
import sys
from collections import Counter
from itertools import product

from playwright.sync_api import Browser, Error, sync_playwright

from browser import LOOPBACK_ONLY, Site, built_site
from start_up import WORKAROUNDS, without

STARTS = 240
_SAMPLING_OFTEN = (
    "--enable-features=GwpAsanMalloc:ProcessSamplingProbability/1.0/AllocationSamplingMultiplier/10"
    "/AllocationSamplingRange/1/TotalPages/30000/MaxAllocations/8000/MaxMetadata/8000"
)
_FINISHED = "html:not([data-state=loading])"


def _start(browser: Browser, site: Site, after_failure: bool) -> str:
    with browser.new_context(service_workers="block") as context:
        page, crashes = context.new_page(), []
        page.on("crash", lambda _: crashes.append(True))
        try:
            if after_failure:
                page.route("**/start.pack", lambda route: route.abort(), times=1)
            page.goto(site.url)
            if after_failure:
                with page.expect_navigation():
                    page.get_by_role("button", name="Try again").click()
            return str(page.locator(_FINISHED).get_attribute("data-state", timeout=120_000))
        except Error as error:
            return "crashed" if crashes or "crashed" in error.message else error.message[:60]


def _starts(site: Site, count: int, flags: list[str]) -> Counter[str]:
    chromium = os.environ.get("LIFE_INSPECTOR_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=[*LOOPBACK_ONLY, *flags])
        return Counter(_start(browser, site, number % 2 == 1) for number in range(count))


def main() -> None:
    starts = int(sys.argv[1]) if sys.argv[1:] else STARTS
    # More browsers than cores, which is the load.
    browsers = (os.cpu_count() or 1) + 1
    samplings = [("Often", [_SAMPLING_OFTEN], starts // 10), ("As usual", [], starts)]
    variants = {
        "All": (),
        "All but `avoidStackSwitching`": ("avoidStackSwitching",),
        "None": WORKAROUNDS,
    }
    print("| Sampling | Workarounds | Outcomes |\n|---|---|---|")
    with built_site() as site, multiprocessing.get_context("spawn").Pool(browsers) as pool:
        for (sampling, flags, count), (title, left_out) in product(samplings, variants.items()):
            with without(site, *left_out):
                jobs = [(site, -(-count // browsers), flags)] * browsers
                outcomes = sum(pool.starmap(_starts, jobs), Counter())
                print(f"| {sampling} | {title} | {dict(outcomes)} |", flush=True)


if __name__ == "__main__":
    main()
