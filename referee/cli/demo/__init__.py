"""`referee demo`."""
