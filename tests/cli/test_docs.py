"""The manual's examples, and its list of public names."""

import doctest
import re

import pytest

import life_core
import life_core.inspector
import life_inspector
from support.project import ROOT

DOCS = ROOT / "docs"


@pytest.mark.parametrize(("page", "least"), [("python.md", 20), ("notebooks.md", 5)])
def test_the_examples_give_what_they_show(page, least):
    result = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > least) == (0, True)


@pytest.mark.parametrize(
    ("module", "page"),
    [
        (life_core, "python.md"),
        (life_core.inspector, "python.md"),
        (life_inspector, "notebooks.md"),
    ],
)
def test_every_public_name_exists_and_is_documented(module, page):
    words = set(re.findall(r"\w+", (DOCS / page).read_text(encoding="utf-8")))
    assert [name for name in module.__all__ if name not in words or not hasattr(module, name)] == []
