"""Keeps each game's log in SQLite or PostgreSQL."""
