"""`referee event`."""
