"""Links that must open as the same games for good. Add to these files; never remake them.

Each NAME.json has a link, what it holds and its final position. NAME.txt is its transcript.
"""

import json
from pathlib import Path

import pytest

import gloaming

FOLDER = Path(__file__).parent
NAMES = sorted(transcript.stem for transcript in FOLDER.glob("*.txt"))
GOLDEN = {name: json.loads((FOLDER / f"{name}.json").read_text("utf-8")) for name in NAMES}
RECORDED = ("players", "seed", "options", "branch", "names", "seats", "orders", "sender")


def transcript(match):
    """Each action with its seat and the number of choices, and each roll and turned-up slot."""
    lines = []
    for step, action in zip(match.history, [*match.actions, None], strict=True):
        for event in step.state.events:
            if event.kind in ("roll", "slot"):
                shown = event.dice if event.kind == "roll" else event.cards
                lines.append(" ".join([event.kind, *map(str, shown)]))
        if action:
            lines.append(f"  {step.state.to_move}: {action} (of {len(step.state.legal_actions())})")
    return "".join(line + "\n" for line in lines)


@pytest.mark.parametrize("name", GOLDEN)
def test_a_golden_link_opens_as_it_always_did(name):
    golden = GOLDEN[name]
    match = gloaming.open_link(golden["link"])
    held = match.record._asdict() | match.delivery._asdict()
    assert {key: held[key] for key in RECORDED} == golden["record"]
    assert transcript(match) == (FOLDER / f"{name}.txt").read_text("utf-8")
    assert {key: match.position()[key] for key in golden["position"]} == golden["position"]
    assert list(match.result.winners) == golden["winners"]
    assert match.link() == golden["link"]
