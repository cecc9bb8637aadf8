"""Proving Grounds."""
