"""Deal files: read, write and tell in words. The names in `__all__` are public."""

from whist_core.records.files.reading import read_deal
from whist_core.records.files.writing import write_deal
from whist_core.records.record import Record

__all__ = ["Record", "read_deal", "write_deal"]
