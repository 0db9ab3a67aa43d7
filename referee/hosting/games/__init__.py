"""Hosted games: their logs, seats, clocks and streams."""
