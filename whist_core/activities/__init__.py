"""What can be done at a table. Nothing here knows which host it is in."""
