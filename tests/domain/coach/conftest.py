"""The solver, with the tables that the whole run shares."""

import pytest

from tests.support.coach import analysis_in, shared_cache_dir


@pytest.fixture(scope="session")
def analysis(tmp_path_factory):
    return analysis_in(shared_cache_dir(tmp_path_factory) / "tables")
