"""The deck check: reading a deck list, and holding it against the rules of deck building."""
