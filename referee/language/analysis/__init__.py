"""What can be known about a typed tree without playing: what it reads, what is constant, what it can do."""
