"""Judges a move, and carries out what follows from it."""
