"""The views. Each is a function from a `Query` to a `Reply`, and runs in a worker process."""
