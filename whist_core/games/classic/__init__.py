"""Classic Whist."""
