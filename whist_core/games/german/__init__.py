"""German Whist."""
