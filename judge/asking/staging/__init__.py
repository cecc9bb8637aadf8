"""From a story to the scenarios that it could be."""
