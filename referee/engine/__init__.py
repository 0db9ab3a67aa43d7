"""The rules of rummy in general, as pure functions of a variant, a state and a move."""
