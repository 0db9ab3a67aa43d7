# 3:1: "knock_limit" is an option, so it belongs under "options".
extends: gin
knock_limit: 5
