"""Served tournaments: their stored logs, their tokens, and the games at their tables."""
