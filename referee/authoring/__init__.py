"""Tools for those who write variants: checking, explaining and starting one."""
