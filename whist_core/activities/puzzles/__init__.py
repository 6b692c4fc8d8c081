"""Graded puzzles: the first screen, and the table that each is played at."""
