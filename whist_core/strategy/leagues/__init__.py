"""Leagues, in which many players meet, and the worker processes that run their code."""
