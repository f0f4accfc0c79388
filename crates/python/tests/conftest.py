import os
import shlex
import sys
from pathlib import Path

import pytest

import numeron

ROOT = Path(__file__).parents[3]
os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(autouse=True)
def _in_english():
    numeron.set_language("en")


@pytest.fixture
def docs():
    return ROOT / "docs" / "researchers"


@pytest.fixture
def example_bot():
    return "cmd:" + shlex.join([sys.executable, str(ROOT / "examples" / "bot.py")])


@pytest.fixture
def lowest():
    def lowest(view):
        return view.candidates[0]

    return lowest
