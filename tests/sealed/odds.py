"""Pearson's chi-square, as standard deviations of the normal curve (Wilson and Hilferty)."""


def deviations(counts, weights):
    assert set(counts) <= set(weights)
    scale, freedom = sum(counts.values()) / sum(weights.values()), len(weights) - 1
    square = sum((counts.get(k, 0) - w * scale) ** 2 / (w * scale) for k, w in weights.items())
    variance = 2 / (9 * freedom)
    return ((square / freedom) ** (1 / 3) - 1 + variance) / variance**0.5


def is_likely(counts, weights):
    """Fair draws fail this once in a thousand times."""
    return deviations(counts, weights) < 3.1
