"""Keeping the score for people who play with a real pack."""
