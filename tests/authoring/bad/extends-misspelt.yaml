# 2:10: There is no variant "canesta". Did you mean "canasta"?
extends: canesta
