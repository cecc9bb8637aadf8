"""From a run to a yes or no."""
