"""Stepping through worked deals, and making your own."""
