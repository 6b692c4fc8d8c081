"""The web tutorial: Voilà with our own pages, on a laptop or behind Jupyter Server."""
