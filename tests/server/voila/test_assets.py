"""Voilà's script is sent with its chunks, whatever a new release does to them."""

import pytest

from whist_core.server.voila.assets import with_chunks


@pytest.mark.parametrize(
    ("code", "before"),
    [
        (b"all([r.e(12),x.e(7),x.e(12)])", b"seven // map\n;twelve\n;"),
        (b"r.e(404),r.e(12)", b"twelve\n;"),
        (b"import('./7.voila.js')", b""),
    ],
    ids=["each named chunk once", "a chunk with no file", "another bundler"],
)
def test_a_script_follows_those_of_its_chunks_that_can_be_found(tmp_path, code, before):
    for number, chunk in {7: b"seven // map", 12: b"twelve", 99: b"never named"}.items():
        (tmp_path / f"{number}.voila.js").write_bytes(chunk)
    (script := tmp_path / "voila.js").write_bytes(code)
    assert with_chunks(script) == before + code
