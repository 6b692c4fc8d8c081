"""Endless questions, and which mistake to practise next."""
