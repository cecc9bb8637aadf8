"""Unleashed."""
