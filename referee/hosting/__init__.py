"""Live games: seats, tokens, clocks and streams, kept in a store."""
