"""Endless practice and the mixed test."""
