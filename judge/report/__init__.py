"""Views of one result: text, Markdown and JSON."""
