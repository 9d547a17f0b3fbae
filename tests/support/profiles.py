"""Browser profiles that are emptied and lent again, since a new one compiles Python anew.

Chromium shares the machine code of a WebAssembly module within a process, for as long as a page
holds the module. So each profile has one page that stays open and holds Pyodide's.
"""

from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit

from support.visitor import DESKTOP

#: With this argument, a profile's pages on 127.0.0.1 share a process, whatever their ports.
ONE_PROCESS = "--process-per-site"

_HOLD = "async url => void (window.held = await WebAssembly.compileStreaming(fetch(url)))"


class _Profile:
    def __init__(self, browser, wasm_url):
        self.context = browser.new_context(viewport=DESKTOP)
        self._holder = self.context.new_page()
        self._holder.goto(urljoin(wasm_url, "."))
        self._holder.evaluate(_HOLD, wasm_url)
        self._cdp = self.context.new_cdp_session(self._holder)
        self._visited = set()
        self.context.on("page", lambda page: page.on("framenavigated", self._note))

    def _note(self, frame):
        if (address := urlsplit(frame.url)).scheme == "http":
            self._visited.add(f"http://{address.netloc}")

    def empty(self):
        for page in self.context.pages:
            if page is not self._holder:
                page.close()
        self.context.unroute_all()
        self.context.set_offline(False)
        self.context.clear_permissions()
        self._cdp.send("Network.clearBrowserCache")
        while self._visited:
            origin = self._visited.pop()
            self._cdp.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})


class Profiles:
    def __init__(self, browser, wasm_url):
        self._browser, self._wasm_url, self._idle = browser, wasm_url, []

    @contextmanager
    def lend(self):
        """Yields a browser context with nothing stored, which nobody else is using."""
        profile = self._idle.pop() if self._idle else _Profile(self._browser, self._wasm_url)
        yield profile.context
        profile.empty()
        self._idle.append(profile)
