"""From clauses to a story."""
