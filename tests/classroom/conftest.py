import pytest

from tests.classroom.pupils import Clock
from tests.classroom.serving import serving
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def classroom(tmp_path, clock):
    file = ClassFile(tmp_path / "class.sqlite")
    yield Classroom(file, clock)
    file.close()


@pytest.fixture
def served(class_path):
    with serving(class_path) as served:
        yield served


@pytest.fixture
def class_path(tmp_path):
    return tmp_path / "class.sqlite"
