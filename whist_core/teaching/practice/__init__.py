"""Endless questions, the mixed test and worksheets."""
