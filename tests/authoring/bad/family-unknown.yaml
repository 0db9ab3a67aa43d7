# 3:9: The family is one of flat-out, knock-out, drift-out, contract, rearrangement, not "poker".
extends: gin
family: poker
