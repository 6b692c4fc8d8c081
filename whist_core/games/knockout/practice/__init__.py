"""Knockout's random positions, mixed test and worksheets."""
