"""Kernels, and all that leans on the insides of Voilà, Jupyter or anywidget.

Each workaround says what it works round. docs/developers/figures.md gives the worth of those that
are for speed, and pyproject.toml has an upper bound on each library that they lean on.
"""
