"""Verdicts on records, and on the positions that directors type."""
