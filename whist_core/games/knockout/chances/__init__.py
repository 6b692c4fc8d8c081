"""Lessons 8 and 10: chances counted exactly or estimated from trials, and their charts."""
