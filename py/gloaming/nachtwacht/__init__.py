"""Nachtwacht: De Monsters Komen! Heroes and monsters on a cube that tips over."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gloaming.core.album import Album
from gloaming.core.evaluation import Evaluator, SlicedTask
from gloaming.core.goal import Setter
from gloaming.core.i18n import N_
from gloaming.core.rng import Rng
from gloaming.core.spec import GameSpec, Looks, Narrator, QuickForm
from gloaming.core.teaching import ByHand, ForYoung, Guide, Lesson, Rulebook
from gloaming.nachtwacht import policy
from gloaming.nachtwacht.io import codec
from gloaming.nachtwacht.io.position import read_position, write_position
from gloaming.nachtwacht.rules.options import HEROES, OPTIONS, SHORT, VARIANTS
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text.refusals import refuse

if TYPE_CHECKING:
    from gloaming.core.diagram import Diagram
    from gloaming.core.evaluation.tensor import Tensor
    from gloaming.core.finale import Finale


def _narrator() -> Narrator[Nachtwacht]:
    from gloaming.nachtwacht.text import narration

    return narration


def _evaluator() -> Evaluator[Nachtwacht]:
    from gloaming.nachtwacht.bot import evaluator

    return evaluator


def _greedy() -> Callable[[Nachtwacht, Rng], str]:
    from gloaming.nachtwacht.bot.greedy import choose

    return choose


def _explain_hint() -> Callable[[Nachtwacht, str, list[str]], SlicedTask[str]]:
    from gloaming.nachtwacht.bot.hints import reason

    return reason


def _dice(view: Nachtwacht) -> Sequence[str]:
    from gloaming.nachtwacht.text.narration import dice_art

    return dice_art(view.dice) if view.dice[0] else ()


def _explain_tip() -> Callable[[Nachtwacht, str, str, list[str]], SlicedTask[str]]:
    from gloaming.nachtwacht.bot.hints import advantage

    return advantage


def _lessons() -> Sequence[Lesson]:
    from gloaming.nachtwacht.text.lessons import LESSONS

    return LESSONS


def _rulebook(state: Nachtwacht) -> Rulebook:
    from gloaming.nachtwacht.text.rulebook import rulebook

    return rulebook(state)


def _album() -> Album[Nachtwacht]:
    from gloaming.nachtwacht.text.monsters import ALBUM

    return ALBUM


def _puzzles() -> Setter[Nachtwacht]:
    from gloaming.nachtwacht.puzzles.setter import drafts

    return drafts


def _guide() -> Guide[Nachtwacht]:
    from gloaming.nachtwacht.text import guide

    return guide


def _finale() -> Callable[[Sequence[Nachtwacht]], "Finale"]:
    from gloaming.nachtwacht.io.finale import finale

    return finale


def _diagram() -> Callable[[Nachtwacht], "Diagram"]:
    from gloaming.nachtwacht.io.diagram import diagram

    return diagram


def _tensor() -> Callable[[Nachtwacht, int], "Tensor"]:
    from gloaming.nachtwacht.io.tensor import tensor

    return tensor


NACHTWACHT = GameSpec[Nachtwacht](
    name="nachtwacht",
    number=0,
    rules_version=1,
    players=range(2, len(HEROES) + 1),
    has_secrets=False,
    options=OPTIONS,
    variants=VARIANTS,
    looks=Looks(
        title=N_("Nachtwacht"),
        blurb=N_("De Monsters Komen! Chase the monsters over a cube that tips over."),
        emblem="monster-2",
        avatars={"hero-keelin": "#7fe0b0", "hero-vladimir": "#b58cff", "hero-wilko": "#f2803a"},
        aid=(N_("Odds"), "odds"),
        style_sheet="nachtwacht.css",
        board="gloaming.web.boards.nachtwacht.board:CubeBoard",
        box_editor="gloaming.web.setup.cube_editor:build",
    ),
    set_up=Nachtwacht.set_up,
    default_names=lambda state: [hero.title() for hero in state.cast],
    read_position=read_position,
    write_position=write_position,
    refuse=refuse,
    codec=codec,
    policy=policy,
    narrator=_narrator,
    evaluator=_evaluator,
    greedy=_greedy,
    explain_hint=_explain_hint,
    explain_tip=_explain_tip,
    dice=_dice,
    lessons=_lessons,
    diagram=_diagram,
    tensor=_tensor,
    guide=_guide,
    finale=_finale,
    rulebook=_rulebook,
    quick_form=QuickForm(SHORT.label, {SHORT.key: True}),
    for_young=ForYoung(
        by_hand={
            "roll": ByHand(
                N_("{name}, tap to roll the dice!"), ("die-light-5", "die-red-3", "die-tilt")
            )
        },
        feats=frozenset({"capture"}),
    ),
    album=_album,
    puzzles=_puzzles,
)
