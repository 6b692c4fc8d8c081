import pytest

from tests.school import RunningSchool


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """Shared by a file's tests, so each invites teachers of its own. Its lessons are blank."""
    running = RunningSchool(tmp_path_factory.mktemp("school"))
    yield running
    running.close()
