"""Knockout's coach: reasons for a move, praise and the review of a game."""
