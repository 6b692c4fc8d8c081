"""Knockout's practice menu, random positions, mixed test and worksheets."""
