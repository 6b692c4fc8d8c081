"""Chances, counted exactly or estimated from trials."""
