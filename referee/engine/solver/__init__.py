"""Answers questions about a position. No verdict rests on any of it."""
