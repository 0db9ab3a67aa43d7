"""Reads, replays and writes records, and keeps the log of a game in play."""
