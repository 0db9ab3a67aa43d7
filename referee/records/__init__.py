"""Reads and writes the text of records."""
