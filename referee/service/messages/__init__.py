"""Turns the referee's values into messages. What a viewer may see has been decided before they get here."""
