"""Arbitrary JSON, and the places in a document to put it."""

from hypothesis import strategies as st

_AWKWARD = [-1, 0, 1, 2**31, 2**64, 10**400, 1.5, 1e308, "", "\x00", "\ud800", "9999-12-31T23:59:59Z", "\x1b[2J"]

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(_AWKWARD),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=8), inner, max_size=4),
    max_leaves=8,
)


def places_in(document, above=()):
    children = document.items() if isinstance(document, dict) else enumerate(document)
    for step, child in children:
        yield (*above, step)
        if isinstance(child, dict | list):
            yield from places_in(child, (*above, step))


def put(document, place, value):
    for step in place[:-1]:
        document = document[step]
    document[place[-1]] = value
