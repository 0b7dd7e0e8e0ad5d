from collections import Counter

from gloaming.core.rng import MAX_SEED, Rng


def test_the_generator_is_splitmix64():
    from_zero, from_1234567 = Rng(0), Rng(1234567)
    assert [from_zero.next_seed() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]
    assert [from_1234567.next_seed() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_a_draw_depends_on_the_seed_and_its_number_alone():
    rng = Rng(MAX_SEED)
    draws = [rng.below(1000) for _ in range(9)]
    assert [Rng(MAX_SEED, before).below(1000) for before in range(9)] == draws


def test_a_die_is_fair():
    rng = Rng(1)
    counts = Counter(rng.below(6) for _ in range(6000))
    assert sorted(counts) == list(range(6))
    assert all(900 < count < 1100 for count in counts.values())
