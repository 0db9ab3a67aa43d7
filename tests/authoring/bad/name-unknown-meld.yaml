# 4:15: There is no kind of meld "stes". There are set and run.
extends: contract-rummy
goals:
  change 1: 2 stes of 3
