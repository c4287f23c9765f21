import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def examples(root):
    return root / "examples"


@pytest.fixture
def command():
    def run(*arguments, **options):
        words = [sys.executable, "-m", "gridrun", *map(str, arguments)]
        return subprocess.run(words, capture_output=True, text=True, timeout=120, check=False, **options)

    return run
