"""The Core Rules as a program. It names no card and does no I/O."""
