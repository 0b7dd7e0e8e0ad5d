"""Positions as JSON, and actions in a link."""
