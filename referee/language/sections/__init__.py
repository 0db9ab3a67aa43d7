"""Builds each part of a `Variant` from its section of the rulebook."""
