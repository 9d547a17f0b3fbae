"""A network that breaks off, and a storage that really is full. Nothing is lost."""

import re
import shutil

from playwright.sync_api import expect

from life_core import Bounds, Pattern, write_pattern
from life_core.space.editing import random_cells
from support.doodler import GUN, SLOW_MS, Doodler
from support.host import Host, break_off

BLOCK = "#/inspector?v=1&gen=7&seed=00000-01100-01100-00000-00000"
ONLINE = "dispatchEvent(new Event('online'))"


def test_the_network_breaks_off_at_each_stage_of_a_first_visit(newcomer, built):
    with Host(built) as host:
        host.faults = {"pyodide.asm.wasm": break_off, "later.pack": break_off}
        me = newcomer(Doodler).open(host.url + BLOCK, "failed")
        del host.faults["pyodide.asm.wasm"]
        with me.page.expect_navigation():
            me.press("Try again")
        assert me.reaches("ready").figures()[:2] == (7, 4)

        expect(me.page.get_by_text("Not yet available offline")).to_be_visible(timeout=SLOW_MS)
        me.page.get_by_role("link", name="Explore").click()
        expect(me.page.get_by_role("alert")).to_contain_text("Explore could not be loaded")
        host.faults.clear()
        me.page.evaluate(ONLINE)
        me.counts(0, 36)
        me.stored()
    me.page.get_by_role("link", name="Inspector").click()
    assert me.reload().figures()[:2] == (7, 4)


def test_the_network_breaks_off_during_an_update(newcomer, built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "site")
    with Host(folder) as host:
        me = newcomer(Doodler).open(f"{host.url}#/explore").stored()
        me.life("load", GUN)
        state = me.life("advance", 77)
        me.saved()
        for file in filter(lambda path: path.is_file(), folder.rglob("*")):
            content = re.sub(rb"(life-inspector release) \w{16}", rb"\1 next", file.read_bytes())
            file.write_bytes(content.replace(b"can tell you why.</p>", b"is new.</p>"))

        host.faults["later.pack"] = break_off
        assert me.page.evaluate("lifeOffline.ask()") == {"stored": True, "newer": False}
        assert me.reload().stored().life("state") == state
        expect(me.page.get_by_text("every cell is new")).to_have_count(0)

        host.faults.clear()
        me.page.evaluate(ONLINE)
        expect(me.button("Reload now")).to_be_visible(timeout=SLOW_MS)
    assert me.reload().life("state") == state
    expect(me.page.get_by_text("every cell is new")).to_have_count(1)


def test_a_full_storage(newcomer, built):
    soup = write_pattern(Pattern(random_cells(Bounds(0, 0, 1500, 1500), 50, "1")))
    with Host(built) as host:
        me = newcomer(Doodler)
        browser, origin = me.page.context.new_cdp_session(me.page), host.url.rstrip("/")
        browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
        me.open(f"{host.url}#/explore")
        expect(me.page.locator("#offline-status")).to_contain_text("is full", timeout=SLOW_MS)
        me.life("load", soup)
        expect(me.page.get_by_role("alert")).to_contain_text("storage is full", timeout=SLOW_MS)

        browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        state = me.life("advance", 1)
        me.saved()
        me.page.evaluate(ONLINE)
        me.stored()
    assert me.reload().life("state") == state
