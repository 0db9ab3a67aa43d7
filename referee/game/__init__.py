"""A game and its log: live play, the stored form of what happened, and the replay of a record."""
