"""The Haunting House, and its expansion The Second Story: a race through a moving maze."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from gloaming.core.album import Album
from gloaming.core.evaluation import Evaluator, SlicedTask
from gloaming.core.goal import Setter
from gloaming.core.i18n import N_, _
from gloaming.core.rng import Rng
from gloaming.core.spec import GameSpec, Looks, Narrator, QuickForm
from gloaming.core.teaching import ByHand, ForYoung, Guide, Lesson, Rulebook
from gloaming.house import policy
from gloaming.house.io import codec
from gloaming.house.io.position import read_position, write_position
from gloaming.house.rules.options import (
    OPTIONS,
    PLAYERS,
    RANDOM_PHASE,
    SECOND_STORY_OPTIONS,
    SECOND_STORY_VARIANTS,
    SHORT,
    VARIANTS,
)
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House
from gloaming.house.text.refusals import refuse

if TYPE_CHECKING:
    from gloaming.core.diagram import Diagram
    from gloaming.core.evaluation.tensor import Tensor
    from gloaming.core.finale import Finale
    from gloaming.core.script import Script

_COLOURS = ("#ffc857", "#8fd8ff", "#ff8fa3", "#7fe0b0", "#b58cff", "#f2803a")


def _narrator() -> Narrator[House]:
    from gloaming.house.text import narration

    return narration


def _evaluator() -> Evaluator[House]:
    from gloaming.house.bot import evaluator

    return evaluator


def _greedy() -> Callable[[House, Rng], str]:
    from gloaming.house.bot.greedy import choose

    return choose


def _explain_hint() -> Callable[[House, str, list[str]], SlicedTask[str]]:
    from gloaming.house.bot.hints import reason

    return reason


def _explain_tip() -> Callable[[House, str, str, list[str]], SlicedTask[str]]:
    from gloaming.house.bot.hints import advantage

    return advantage


def _lessons(game: str) -> Sequence[Lesson]:
    from gloaming.house.text.lessons import LESSONS

    return LESSONS[game]


def _rulebook(state: House) -> Rulebook:
    from gloaming.house.text.rulebook import rulebook

    return rulebook(state)


def _album(game: str) -> Album[House]:
    from gloaming.house.text.feats import ALBUMS

    return ALBUMS[game]


def _puzzles(kind: type[House]) -> Setter[House]:
    from gloaming.house.puzzles.setter import drafts

    return partial(drafts, kind)


def _script() -> "type[Script[House]]":
    from gloaming.house.script import HouseScript

    return HouseScript


def _guide() -> Guide[House]:
    from gloaming.house.text import guide

    return guide


def _finale() -> Callable[[Sequence[House]], "Finale"]:
    from gloaming.house.io.finale import finale

    return finale


def _diagram() -> Callable[[House], "Diagram"]:
    from gloaming.house.io.diagram import diagram

    return diagram


def _tensor() -> Callable[[House, int], "Tensor"]:
    from gloaming.house.io.tensor import tensor

    return tensor


HAUNTING_HOUSE = GameSpec[House](
    name=House.name,
    number=1,
    rules_version=1,
    players=PLAYERS,
    has_secrets=True,
    options=OPTIONS,
    variants=VARIANTS,
    looks=Looks(
        title=N_("The Haunting House"),
        blurb=N_("Race to the Exit through a maze that will not keep still."),
        emblem="pawn-0",
        avatars={f"pawn-{seat}": colour for seat, colour in enumerate(_COLOURS)},
        aid=(N_("Way out"), "route"),
        style_sheet="house.css",
        board="gloaming.web.boards.house.board:HouseBoard",
        box_editor="gloaming.web.setup.house_editor:one_floor",
    ),
    set_up=House.set_up,
    default_names=lambda state: [_("Player {number}", number=n + 1) for n in range(state.players)],
    read_position=partial(read_position, House),
    write_position=write_position,
    refuse=refuse,
    codec=codec,
    policy=policy,
    narrator=_narrator,
    evaluator=_evaluator,
    greedy=_greedy,
    explain_hint=_explain_hint,
    explain_tip=_explain_tip,
    lessons=partial(_lessons, House.name),
    rulebook=_rulebook,
    album=partial(_album, House.name),
    puzzles=partial(_puzzles, House),
    script=_script,
    respell=codec.respell,
    diagram=_diagram,
    tensor=_tensor,
    guide=_guide,
    finale=_finale,
    for_young=ForYoung(
        by_hand={
            "slot": ByHand(
                N_("{name}, tap to turn up the cards!"),
                ("card-back", "card-back"),
                number=lambda event: event.number,
            )
        },
        in_secret=N_("{name}, pick four cards for your plan, and keep them secret."),
    ),
    quick_form=QuickForm(
        N_("Short game without random cards (our own variant)"),
        {"rules": {RANDOM_PHASE.key: False}},
    ),
)

SECOND_STORY = HAUNTING_HOUSE._replace(
    name=SecondStory.name,
    number=2,
    options=SECOND_STORY_OPTIONS,
    quick_form=QuickForm(
        N_("Short game with a shorter way and no random cards (our own variant)"),
        {SHORT.key: True, "rules": {RANDOM_PHASE.key: False}},
    ),
    variants=SECOND_STORY_VARIANTS,
    looks=HAUNTING_HOUSE.looks._replace(
        title=N_("The Second Story"),
        blurb=N_("The house grows a floor, with turning rooms and hidden Ghosts."),
        emblem="ghost",
        box_editor="gloaming.web.setup.house_editor:two_floors",
    ),
    set_up=SecondStory.set_up,
    read_position=partial(read_position, SecondStory),
    lessons=partial(_lessons, SecondStory.name),
    album=partial(_album, SecondStory.name),
    puzzles=partial(_puzzles, SecondStory),
)
