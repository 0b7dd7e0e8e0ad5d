"""A game with friends elsewhere. Its links go by hand or by themselves."""
