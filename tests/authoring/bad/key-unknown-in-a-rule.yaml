# 5:3: The rule "mine" needs "require" or "must".
# 7:5: "mine" has no key "requires". Did you mean "require"?
extends: gin
rules:
  mine:
    when: discard
    requires: card is not Qs
    else: No.
