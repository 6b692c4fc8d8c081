"""Questions, puzzles and short hands."""
