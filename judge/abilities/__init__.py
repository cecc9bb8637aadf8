"""The card language: the words that cards are written in. Every word can run and can describe itself."""
