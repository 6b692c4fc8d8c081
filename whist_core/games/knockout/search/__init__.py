"""Knockout's search, which plays thousands of redeals at once."""
