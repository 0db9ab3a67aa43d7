"""What happens apart from moves: rulings, remedies and time-outs."""
