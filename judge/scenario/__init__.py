"""Scenarios: YAML and step sentences in; runs, outcomes and checked expectations out."""
