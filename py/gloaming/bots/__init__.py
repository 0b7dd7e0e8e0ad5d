"""Computer players for any game that has an evaluator."""

from gloaming.bots.players import PLAYERS, Bot, make_bot, make_player

__all__ = ["PLAYERS", "Bot", "make_bot", "make_player"]
