"""Packs, cards and their notation."""
