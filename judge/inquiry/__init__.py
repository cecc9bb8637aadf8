"""Follow-up questions about a scenario: why, what may be played, what if, and a table to step through."""
