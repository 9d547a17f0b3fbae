from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_core import LinkError
from life_core.inspector import BOARD, Inspector, from_fragment, open_fragment, to_fragment

# People keep links. This one must open the same in every later release.
VERSION_1 = "#/inspector?v=1&gen=12&edit=0-1&seed=01000-00100-11100-00000-00001"
ITS_STATE = Inspector(
    frozenset({(0, 1), (1, 2), (2, 0), (2, 1), (2, 2), (4, 4)}), 12, edited=(0, 1)
)
cells = st.sampled_from(list(BOARD.cells()))


def test_version_1():
    assert from_fragment(VERSION_1) == ITS_STATE
    assert to_fragment(ITS_STATE) == VERSION_1


@given(st.frozensets(cells), st.integers(0, 10**30), st.none() | cells)
def test_round_trip(seed, generation, edited):
    state = Inspector(seed, generation, edited=edited)
    assert from_fragment(to_fragment(state.run())) == state


def test_a_bare_address_is_the_blinker():
    assert to_fragment(Inspector()) == ""
    assert from_fragment("") == from_fragment("#") == from_fragment("#/") == Inspector()


@pytest.mark.parametrize(
    "fragment",
    [VERSION_1 + ").", quote(VERSION_1), VERSION_1.replace("&", "&amp;"), VERSION_1 + "&utm=x"],
)
def test_links_survive_mail_and_chat(fragment):
    assert from_fragment(fragment) == ITS_STATE


def test_a_link_cut_anywhere_in_its_data_is_noticed():
    for length in range(len("#/inspector?"), len(VERSION_1)):
        with pytest.raises(LinkError):
            from_fragment(VERSION_1[:length])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("v=1", "v=2", "newer release"),
        ("gen=12", "gen=-1", "generation"),
        ("gen=12", "gen=" + "9" * 5000, "generation"),
        ("edit=0-1", "edit=0-5", "edited cell"),
        ("00001", "00002", "seed"),
        ("inspector", "nowhere", "no page"),
    ],
)
def test_damage_is_named_and_gives_the_default_board(old, new, cause):
    state = open_fragment(VERSION_1.replace(old, new))
    assert state == Inspector()
    assert cause in state.notice
    assert len(state.notice) < 200
