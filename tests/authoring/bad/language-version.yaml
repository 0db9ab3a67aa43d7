# 3:11: This referee reads version 1 of the rule language only.
extends: gin
language: 2
