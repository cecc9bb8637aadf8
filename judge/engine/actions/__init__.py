"""The game actions. Each proposes its events, lets replacement effects in, changes the state, then gathers triggers."""
