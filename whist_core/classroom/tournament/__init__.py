"""A club tournament: every entrant plays the same deals against the same robots."""
