"""Lays the files of a variant over one another, giving a rulebook of phrases that are still text."""
