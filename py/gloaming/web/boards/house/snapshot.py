"""The house as it is drawn at one instant, and how each event changes that."""

from typing import NamedTuple

from gloaming.core.game import HIDDEN, Event, Json
from gloaming.house.rules.geometry import BESIDE, EXIT, OPPOSITE, QUARTERS, STAIRS, Tile


class Snapshot(NamedTuple):
    tiles: dict[str, Tile]  # A disk is "hidden" or "ghost".
    pawns: tuple[str, ...]
    exit: str
    stairs: int | None

    def spot(self, place: str) -> str:
        return {EXIT: f"exit {self.exit}", STAIRS: f"stairs {self.stairs}"}.get(place, place)

    def place(self, spot: str) -> str | None:
        """None for an empty berth."""
        place = spot.split()[0]
        return place if self.spot(place) == spot else None

    def pawn_spots(self) -> list[str]:
        return [self.spot(place) for place in self.pawns]

    def is_bare(self, spot: str) -> bool:
        """Whether it is a tile with nothing on it."""
        tile = self.tiles.get(spot)
        return bool(tile and not tile.mark and not tile.trapdoor and spot not in self.pawns)

    def blind_doors(self, place: str) -> str:
        """The doors of a tile that lead into a wall."""
        around, tiles = BESIDE[place], self.tiles
        return "".join(
            side
            for side in tiles[place].doors
            if (
                OPPOSITE[side] not in tiles[around[side]].doors
                if side in around
                else (place, side) not in self._ways_out()
            )
        )

    def _ways_out(self) -> tuple[tuple[str, str], ...]:
        row, exit_side = self.stairs or 1, "W" if self.exit[1] == "a" else "E"
        return (f"Ue{row}", "E"), (f"Ga{row}", "W"), (self.exit, exit_side)

    def after(self, event: Event) -> "Snapshot":
        kind, seat, facts, _secret = event
        tiles, pawns = self.tiles.copy(), list(self.pawns)
        place = facts.get("place", "")
        if kind in ("step", "fall", "flee", "swap"):
            pawns[seat] = place
        if kind == "swap":
            pawns[facts["other"]] = facts["origin"]
        elif kind == "flee":
            tiles[facts["origin"]] = tiles[facts["origin"]]._replace(disk=None)
        elif kind in ("ghost", "pick"):
            tiles[place] = tiles[place]._replace(disk="ghost" if kind == "ghost" else None)
        elif kind == "turn":
            tiles[place] = tiles[place].turned(QUARTERS[facts["way"]])
        elif kind in ("tiles", "switch"):
            for here, there in (facts["places"], facts["places"][::-1]):
                other = self.tiles[there]
                tiles[here] = other if kind == "tiles" else tiles[here]._replace(disk=other.disk)
        return Snapshot(
            tiles,
            tuple(pawns),
            place if kind == "exit" else self.exit,
            facts["row"] if kind == "stairs" else self.stairs,
        )

    def foresee(self, action: str, seat: int) -> Event | None:
        """The first thing that an action would do on the board, as its event would tell it."""
        kind, *details = action.removeprefix("disk ").split()
        facts: Json
        if kind == "swap":
            other = int(details[0])
            facts = {"other": other, "origin": self.pawns[seat], "place": self.pawns[other]}
        elif kind in ("step", "fall", "exit"):
            facts = {"origin": self.pawns[seat], "place": details[0]}
        elif kind == "turn":
            facts = {"place": details[0], "way": details[1]}
        elif kind in ("tiles", "switch"):
            facts = {"places": details}
        elif kind == "stairs":
            facts = {"row": int(details[0])}
        else:
            return None
        return Event(kind, seat, facts)


def snapshot_of(view: Json) -> Snapshot:
    tiles = {
        place: Tile(
            tile["doors"],
            tile["trapdoor"],
            tile["mark"],
            tile["disk"] and ("ghost" if tile["disk"] == "ghost" else HIDDEN),
        )
        for place, tile in view["tiles"].items()
    }
    return Snapshot(tiles, tuple(view["pawns"]), view["exit"], view["stairs"])


def changed_spots(event: Event) -> list[str]:
    """What an event changes in the house itself: these keep a mark until the next change."""
    kind, _seat, facts, _secret = event
    if kind in ("tiles", "switch"):
        return list(facts["places"])
    if kind in ("exit", "stairs"):
        return [f"{kind} {facts['place' if kind == 'exit' else 'row']}"]
    return [facts["place"]] if kind == "turn" else []
