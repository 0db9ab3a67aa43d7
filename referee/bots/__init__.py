"""Players that know no variant. Each chooses from the move list, seeing only its seat's view."""
