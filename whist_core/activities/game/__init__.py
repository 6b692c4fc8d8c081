"""A whole game, against the computer or between people."""
