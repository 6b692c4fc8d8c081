"""Jupyter Server's settings on Binder and JupyterHub: the tutorial, from this clone's lessons."""

from pathlib import Path

from whist_core.server.extension import server_config

c = get_config()  # noqa: F821
c.merge(server_config(Path(__file__).resolve().parents[1] / "lessons"))

# Idle kernels are left to the host: mybinder.org applies any timeout set here to open lessons too.

c.ServerApp.tornado_settings = {"compress_response": True}
