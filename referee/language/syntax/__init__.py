"""Parses one phrase into a Lark tree."""
