"""A few games on a bad network. The benchmark `sealed_network` plays thousands."""

import pytest

from tests.sealed.network import play


@pytest.mark.parametrize(
    ("game", "devices", "seed"),
    [
        ("second-story", 2, 11),
        ("nachtwacht", 2, 5),
        pytest.param("nachtwacht", 3, 1, marks=pytest.mark.ci_only),
        ("haunting-house", 3, 2),
        ("nachtwacht", 3, 185),  # The host is lost while two ask for one seat.
    ],
)
def test_devices_end_with_one_game_that_the_plain_rules_accept(game, devices, seed):
    assert play(game, devices, seed)["takeovers"]
