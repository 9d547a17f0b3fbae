"""Every view in Firefox, from a host and from the single file: `make firefox`.

Playwright cannot drive a stock Firefox, so this uses Selenium, and needs geckodriver on PATH.
"""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from life_cli.main import main
from support.host import Host
from support.pictures import WAYS


class Fox:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition):
        return WebDriverWait(self.driver, 90, 0.1).until(lambda _: condition())

    def visible(self, xpath):
        found = self.driver.find_elements
        return self.wait(
            lambda: next((e for e in found(By.XPATH, xpath) if e.is_displayed()), None)
        )

    def press(self, name):
        self.visible(f'//*[self::button or self::a][normalize-space()="{name}"]').click()

    def sees(self, words):
        self.wait(lambda: words in self.driver.find_element(By.TAG_NAME, "body").text)

    def go(self, fragment):
        self.driver.execute_script("location.hash = arguments[0]", fragment)


@pytest.fixture(scope="module", params=["host", "single file"])
def fox(request, tmp_path_factory):
    firefox = shutil.which("firefox") or shutil.which("firefox-esr")
    geckodriver = shutil.which("geckodriver")
    if not (firefox and geckodriver):
        pytest.fail("Firefox and geckodriver must be on PATH.", pytrace=False)
    folder = tmp_path_factory.mktemp("site")
    assert main(["build", str(folder)]) == 0
    assert main(["build", "--single-file", str(folder / "life.html")]) == 0
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox
    options.add_argument("-headless")
    # Every name is this machine, so that nothing else can be reached.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        driver.set_window_size(1280, 900)
        fox, url = Fox(driver), (folder / "life.html").as_uri()
        if request.param == "host":
            with Host(folder) as host:
                driver.get(url := host.url)
                fox.sees("Works offline")
            driver.get("about:blank")
        driver.get(url)
        fox.visible('//html[@data-state="ready"]')
        yield fox


def test_inspector(fox):
    fox.press("Step")
    fox.sees("(1, 2), (2, 2), (3, 2)")
    fox.sees("Born: 3 neighbors")


def test_explore(fox):
    fox.press("Explore")
    fox.sees("Gosper glider gun")
    script = "life.load('bo$3bo$2o2b3o!').then(() => life.advance(2 ** 20)).then(arguments[0])"
    assert fox.driver.execute_async_script(script)["population"] == "633"
    fox.sees("Saved on this device")
    fox.press("What becomes of it?")
    fox.sees("settles at generation 5,206")


def test_learn(fox):
    fox.go("#/learn/at-once")
    fox.press("Finish")
    fox.sees("(1, 2), (1, 3), (2, 1), (2, 3)")
    fox.go("#/learn/code")
    root = fox.visible('//*[@data-part="editor"]/div').shadow_root
    editor = root.find_element(By.CSS_SELECTOR, ".cm-content")
    editor.click()
    keys = webdriver.ActionChains(fox.driver).key_down(webdriver.Keys.CONTROL).send_keys("a")
    keys.key_up(webdriver.Keys.CONTROL).send_keys("import statistics; step = lambda g: g").perform()
    fox.press("Check my code")
    fox.sees("The board comes back as it was")


def test_picture(fox, tmp_path):
    fox.press("Picture")
    fox.sees("512 cells wide and 384 high")
    (tmp_path / "phone.jpg").write_bytes(WAYS["phone.jpg"])
    chooser = fox.driver.find_element(By.CSS_SELECTOR, "#picture input[type=file]")
    chooser.send_keys(str(tmp_path / "phone.jpg"))
    fox.sees("512 cells wide and 341 high")
