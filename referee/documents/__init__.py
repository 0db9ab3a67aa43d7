"""YAML and JSON text, as people save it, to a tree of text that remembers where each part was."""
