"""How `make_puzzles.py` finds, names, hides and grades puzzles."""
