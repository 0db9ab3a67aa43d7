"""Seats the players, and sets up each deal or position."""
