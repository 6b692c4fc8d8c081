"""Endless practice."""
