"""What `make fuzz` has found, and a quick seeded round of the same."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_core import LifeError
from support.readers import READERS, stored_value


@pytest.mark.parametrize(
    "value", [b"1e999", b"NaN", b"-1", b"9" * 400, b"null", b"[[]]", b"[" * 900 + b"]" * 900]
)
def test_an_odd_value_anywhere_in_stored_data_is_refused_in_words(value):
    messages = set()
    for field in [*range(7), *range(128, 150)]:
        try:
            stored_value(bytes([field]) + value)
        except LifeError as error:
            messages.add(str(error))
    assert messages == {"The saved board is damaged."}


@pytest.mark.parametrize("name", READERS)
@given(
    data=st.binary(max_size=40)
    | st.text("0123456789bo$!#/?=&:,-BS \n", max_size=40).map(str.encode)
)
def test_a_reader_raises_only_the_projects_error(name, data):
    with suppress(LifeError):
        assert READERS[name](data) is None
