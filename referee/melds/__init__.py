"""Which readings a group of cards has, and the best arrangement of a hand for a goal."""
