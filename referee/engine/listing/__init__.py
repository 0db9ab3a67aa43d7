"""Finds the moves that a player could make, by trying them through the code that judges them."""
