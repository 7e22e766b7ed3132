"""These tests run on the installed package; tests/packages/wheel.test installs it."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def examples():
    return Path(os.environ.get("WAVEC_EXAMPLES", Path(__file__).parents[2] / "examples"))
