"""The teacher sets the pace, and asks the class."""
