"""A whole game of Knockout at a table: places, the score sheet and the review."""
