"""Generated from protos/referee/v1 by `.ci/protos write`."""
