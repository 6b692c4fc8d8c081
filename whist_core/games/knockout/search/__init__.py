"""Knockout's look ahead, which plays thousands of redeals at once."""
