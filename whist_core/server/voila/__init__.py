"""Kernels, and all that leans on the insides of Voilà, Jupyter or anywidget.

Each workaround says what it works round. tests/server/voila/test_workarounds.py fails when the
library no longer does that thing.
"""
