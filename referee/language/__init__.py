"""From the YAML text of a variant to a checked, compiled `Variant`."""
