"""The manual's examples, and its list of public names."""

import doctest
import re

import pytest

import life_core
import life_core.inspector
from support.project import ROOT

GUIDE = ROOT / "docs" / "python.md"


def test_the_examples_give_what_they_show():
    result = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 20) == (0, True)


@pytest.mark.parametrize("module", [life_core, life_core.inspector])
def test_every_public_name_exists_and_is_documented(module):
    words = set(re.findall(r"\w+", GUIDE.read_text(encoding="utf-8")))
    assert [name for name in module.__all__ if name not in words or not hasattr(module, name)] == []
