"""Reading Portable Bridge Notation, the format of bridge programs."""
