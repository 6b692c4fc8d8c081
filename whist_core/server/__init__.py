"""The web tutorial: Voilà with our own pages, on a laptop or behind Jupyter Server."""

# Before any module here imports Jupyter.
import whist_core.server.voila  # noqa: F401
