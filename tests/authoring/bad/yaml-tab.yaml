# 4:1: A tab indents this line. Use spaces.
extends: gin
options:
	knock_limit: 5
