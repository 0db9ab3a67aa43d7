"""Pairings and standings, as pure functions of a tournament's log."""
