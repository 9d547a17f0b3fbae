"""Explore, served from this checkout and open in a Chromium that can reach nothing else."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


@contextmanager
def explore_page() -> Iterator[Page]:
    chromium = os.environ.get("LIFE_INSPECTOR_CHROMIUM") or shutil.which("chromium")
    serve = [sys.executable, "-m", "life_cli", "serve", "--port", "0", "--no-browser"]
    with (
        subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as driver,
    ):
        try:
            assert server.stdout is not None
            browser = driver.chromium.launch(executable_path=chromium, args=LOOPBACK_ONLY)
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(server.stdout.readline().strip() + "#/explore")
            page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
            yield page
        finally:
            server.terminate()
