# 4:3: "deal" has no key "card". Did you mean "cards"?
extends: gin
deal:
  card: 7
