# 2:1: This line of backticks only frames the text on a web page. Delete it.
```yaml
extends: gin
```
