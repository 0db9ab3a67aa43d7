name: Indian 201 pool
about: The longer pool, with dearer drops. A player is out on reaching 201.
extends: indian-pool-101

options:
  limit: 201
  rejoin_up_to: 174
  first_drop: 25
  middle_drop: 50
