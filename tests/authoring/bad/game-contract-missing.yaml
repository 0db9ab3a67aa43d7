# 4:10: There is no contract 8 under "goals".
extends: contract-rummy
options:
  deals: 8
