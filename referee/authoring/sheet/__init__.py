"""A variant's rules as a sheet that a club can print."""
