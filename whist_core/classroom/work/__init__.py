"""Work that the teacher sets: this week's tasks, and puzzles of their own."""
