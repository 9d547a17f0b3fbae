from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from life_cli.main import main
from life_cli.npm import Package
from support.chromium import ARGUMENTS, chromium_path, shell_path
from support.doodler import NOTHING, Doodler
from support.host import Host
from support.profiles import ONE_PROCESS, Profiles
from support.visitor import DESKTOP, Visitor

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ["axe.min.js"],
)
RESTORE_EXPLORE = """() => {
    const find = selector => document.querySelector(`#explore ${selector}`);
    find("dialog[open]")?.close();
    find("[data-menu][aria-expanded=true]")?.click();
    find("[data-part=presenter]:not([hidden]) [data-action=present]")?.click();
    for (const action of ["follow", "labels"])
        find(`[data-action=${action}][aria-pressed=true]`)?.click();
    for (const action of ["color-plain", "mode-add", "draw"])
        find(`[data-action=${action}]`).click();
    find("[data-action=show-why][aria-expanded=false]")?.click();
    find("[data-part=single-keys]:not(:checked)")?.click();
    find("[data-part=budget]").value = "100,000";
    find("[data-part=speed]").value = 1;
    find("[data-part=speed]").dispatchEvent(new Event("input"));
}"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def launch_options(playwright):
    """For a whole browser of a test's own."""
    return {"executable_path": chromium_path(playwright), "args": ARGUMENTS}


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    # Each fresh profile optimizes Python's WebAssembly anew, and inlining doubles the cost of that.
    # The flag also hides the crash on stack switching, so that test launches a browser without it.
    arguments = [*launch_options["args"], "--js-flags=--no-wasm-inlining", ONE_PROCESS]
    path = shell_path() or launch_options["executable_path"]
    return playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "some" / "sub path"
    assert main(["build", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def site(built):
    """The address of a build, under a sub-path."""
    with Host(built.parents[1]) as host:
        yield f"{host.url}some/sub%20path/"


@pytest.fixture(scope="session")
def profiles(browser, built):
    with Host(built) as host:
        yield Profiles(
            browser, host.url + next(built.rglob("*.wasm")).relative_to(built).as_posix()
        )


@pytest.fixture
def newcomer(browser, profiles):
    """Makes visitors, each with an empty browser profile. Options need a brand-new one."""
    with ExitStack() as stack:

        def make(kind=Visitor, brand_new=False, **options):
            if brand_new or options:
                context = browser.new_context(**{"viewport": DESKTOP} | options)
            else:
                context = profiles.lend()
            return kind(stack.enter_context(context).new_page())

        yield make


@pytest.fixture(scope="session")
def booted(browser, site):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    return Visitor(context.new_page()).open(site).stored()


@pytest.fixture
def app(booted):
    """One page for most tests, put back to its opening state. It may log no error."""
    page = booted.page
    booted.resize(**DESKTOP)
    page.emulate_media(color_scheme="light", forced_colors="none")
    booted.follow("")
    page.get_by_role("heading", level=1).click()
    yield booted
    errors, booted.errors[:] = booted.errors[:], []
    assert errors == []


@pytest.fixture(scope="session")
def exploring(browser, site):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], has_touch=True)
    doodler = Doodler(context.new_page()).open(f"{site}#/explore").stored()
    doodler.counts(0, 36)
    doodler.says("Press Run to fire the gun")
    return doodler


@pytest.fixture
def me(exploring):
    """In one shared Explore: on an empty board, paused, with the usual tool and settings."""
    exploring.resize(**DESKTOP)
    exploring.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    exploring.follow("#/explore")
    exploring.frames()
    exploring.page.evaluate(RESTORE_EXPLORE)
    exploring.frames()
    exploring.life("load", "x = 1, y = 1\no!")
    exploring.life("load", NOTHING)
    exploring.stage.focus()
    yield exploring
    errors, exploring.errors[:] = exploring.errors[:], []
    assert errors == []


@pytest.fixture(scope="session")
def axe(pytestconfig):
    """Returns a function that lists a page's violations of any axe rule, WCAG 2.2 AA included."""
    folder = pytestconfig.cache.mkdir("npm") / f"axe-core-{AXE.version}"
    AXE.fetch(folder)
    source = (folder / "axe.min.js").read_text(encoding="utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        found = page.evaluate(
            """axe.run({
                preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}
            }).then(result => result.violations)"""
        )
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    return violations
