"""Kernels, and all that leans on the insides of Voilà or Jupyter."""
