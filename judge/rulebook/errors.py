"""The one error that this package raises for bad input."""


class RulebookError(Exception):
    """A file or a request that cannot be used. The message is written for the user."""
