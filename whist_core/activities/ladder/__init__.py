"""The ladder: a game against each of six characters, and who has been beaten."""
