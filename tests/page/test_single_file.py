"""The one file, opened from disk with the network off."""

import pytest
from playwright.sync_api import expect

from life_cli.main import main
from support.doodler import SLOW_MS, Doodler


@pytest.fixture(scope="module")
def me(browser, tmp_path_factory):
    file = tmp_path_factory.mktemp("stick") / "Class #7 (new)" / "Life für 7b.html"
    file.parent.mkdir()
    assert main(["build", "--single-file", str(file)]) == 0
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    visitor = Doodler(context.new_page()).open(file.as_uri()).stored()
    address = visitor.page.url
    yield visitor
    context.close()
    assert {url for url in requests if not url.startswith(("blob:", "data:"))} == {address}
    assert visitor.errors == []


def test_the_inspector_works_in_full(me, axe):
    me.press("Step")
    assert me.figures() == (1, 3, "(1, 2), (2, 2), (3, 2)")
    assert len(me.table_texts()) == 25
    me.cell(0, 0).click()
    me.press("Copy link")
    expect(me.page.locator("#inspector .notice")).to_contain_text("only where this file is")
    assert me.reload().figures()[:2] == (0, 4)
    me.press("Run")
    expect(me.shown("generation")).not_to_have_text("0")
    assert axe(me.page) == []
    with me.page.expect_popup() as popup:
        me.page.get_by_role("link", name="Licenses").click()
    expect(popup.value.locator("body")).to_contain_text("Mozilla Public License Version 2.0")
    popup.value.close()


def test_explore_runs_and_keeps_its_board(me):
    me.follow("#/explore")
    me.life("load", "bo$3bo$2o2b3o!")
    assert me.life("advance", 5206)["population"] == "633"
    me.saved()
    assert len(me.reload().cells()) == 633


def test_learn_checks_code_with_the_whole_library(me):
    me.follow("#/learn/code")
    me.page.locator(".cm-content").fill("import statistics; step = lambda grid: grid")
    me.press("Check my code")
    expect(me.shown("diagnoses")).to_contain_text("Unchanged", timeout=SLOW_MS)


def test_picture_converts_its_sample(me):
    me.follow("#/picture")
    expect(me.shown("picture-summary")).to_contain_text("512 cells wide", timeout=SLOW_MS)
    assert me.download("Download PNG")[1].startswith(b"\x89PNG")
