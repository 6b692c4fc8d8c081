"""A teacher's own puzzles, made by tapping cards."""
