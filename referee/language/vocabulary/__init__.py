"""The names and functions that are built in, and the sorts of their values."""
