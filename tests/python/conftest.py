"""The tests run on the backend that TRIVET_CONFIG or TRIVET_BACKEND names."""

import pytest
import trivet


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def backend():
    return trivet.current_stream().device.info.backend
