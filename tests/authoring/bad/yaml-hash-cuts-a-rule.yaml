# 7:20: A " #" starts a comment, which cuts this value short. Put the whole value in double quotes, or put a space after the "#" if it is a comment.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: See rule #4 of the club.
