import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the user's own parties or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICE_HOST_HOME", str(folder))
    return folder
