"""A rules judge for the card game Riftbound."""

__version__ = "0.1.0"
