# 3:28: The nesting is deeper than the limit of 20 levels.
extends: gin
about: [[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]
