import importlib
import importlib.util
import os

import pytest


@pytest.fixture
def optional():
    """Imports a module that only `make venv-examples` installs, or skips the test."""

    def load(name):
        if importlib.util.find_spec(name) is None:
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop(f"{name} is not installed: run `make venv-examples`")
        return importlib.import_module(name)

    return load
