"""What a variant and a state are. Nothing here imports the rest of the engine."""
