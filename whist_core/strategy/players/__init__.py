"""The computer players and their hints, and tournaments between players."""
