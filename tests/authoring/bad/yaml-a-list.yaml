# 2:1: A variant file should be lines of the form "name: value".
- extends: gin
