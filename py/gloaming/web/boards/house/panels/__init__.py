"""The HTML round the house."""
