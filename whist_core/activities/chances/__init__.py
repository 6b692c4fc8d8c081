"""Guesses put to the test: tips, simulations and tournaments."""
