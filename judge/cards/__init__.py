"""The card pool: one module for each set and domain, and look-up by name."""
