"""The primitives that steps are made of. Each reads a step, and proposes steps for the move list."""
