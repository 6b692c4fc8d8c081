"""The class file."""
