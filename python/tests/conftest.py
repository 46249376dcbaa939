import importlib
import os

import pytest


@pytest.fixture
def optional():
    """Imports a module that only `make venv-examples` installs, or skips the test."""

    def load(name):
        try:
            return importlib.import_module(name)
        except ModuleNotFoundError as error:
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop(f"{error.name} is not installed: run `make venv-examples`")

    return load
