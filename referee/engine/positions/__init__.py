"""Positions that people type: taking one up, judging its finish, and doubting what no game reaches."""
