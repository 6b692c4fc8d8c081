"""The kinds of question and puzzle, and how each is marked."""
