import pytest


@pytest.fixture(scope="session", autouse=True)
def classes_of_our_own(tmp_path_factory):
    """No test, and nothing that one starts, may touch the classes of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHIST_CLASSES", str(tmp_path_factory.mktemp("classes")))
        yield
