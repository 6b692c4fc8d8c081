"""The coach at a table, in any whist: the sheet of chances, and the review."""
