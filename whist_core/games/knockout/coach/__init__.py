"""Knockout's coach: reasons and odds for a move, praise, and the review of a game."""
