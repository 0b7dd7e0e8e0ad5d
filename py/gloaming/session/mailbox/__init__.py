"""Carries each device's latest text to the others at its table: directly, or through relays."""
