import sys

import pytest


@pytest.fixture(scope="session")
def wasm():
    """The WebAssembly host of wherever the tests are running."""
    if sys.platform == "emscripten":
        from life_web.browser.wasm import browser_host as host
    else:
        from life_cli import wasmtime_host as host

    def required(module):
        instance = host(module)
        assert instance is not None, "the engines would fall back to big integers unnoticed"
        return instance

    return required
