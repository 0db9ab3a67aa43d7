"""`referee play`."""
