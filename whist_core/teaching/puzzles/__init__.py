"""Graded puzzles: their banks and themes, and a pupil's way through them."""
