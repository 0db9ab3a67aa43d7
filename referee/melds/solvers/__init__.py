"""Searches for the best arrangement of some cards."""
