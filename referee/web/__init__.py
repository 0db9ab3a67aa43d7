"""The API for browsers, and the page that uses it."""
