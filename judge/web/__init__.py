"""The judge in a browser. It holds no rules logic and stores nothing. docs/web.md describes it."""
