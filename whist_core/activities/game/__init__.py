"""A whole game against the computer."""
