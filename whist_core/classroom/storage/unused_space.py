"""Overwrites the unused space in a class file's pages, without rewriting the file.

`secure_delete` overwrites a deleted row, but not the copy that was left behind if SQLite had moved
that row to another page. The layout is in "B-tree Pages" at https://sqlite.org/fileformat.html.
No byte that SQLite reads is changed, so a crash half way does no harm.
"""

import os
import struct
from pathlib import Path

# By a page's first byte. Any other page starts with 0 or 1, unless the file has `auto_vacuum`.
_HEADER_BYTES = {0x02: 12, 0x05: 12, 0x0A: 8, 0x0D: 8}
_CELLS_AND_CONTENT_START = struct.Struct(">3xHH")


def overwrite_unused(path: Path, page_size: int, pages: range) -> None:
    """Pages are counted from 0. Nothing else may write to the file meanwhile."""
    with path.open("r+b", buffering=0) as file:
        file.seek(offset := pages.start * page_size)
        data, has_written = file.read(len(pages) * page_size), False
        for page in range(0, len(data), page_size):
            if header := _HEADER_BYTES.get(data[page]):
                cells, content = _CELLS_AND_CONTENT_START.unpack_from(data, page)
                start = page + header + 2 * cells
                unused = data[start : page + content]
                if unused != (zeros := bytes(len(unused))):
                    file.seek(offset + start)
                    file.write(zeros)
                    has_written = True
        if has_written:
            os.fsync(file.fileno())
