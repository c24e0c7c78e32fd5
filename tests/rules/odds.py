"""Telling whether seeded draws are uniform."""

from collections import Counter


def is_uniform(draws, outcomes):
    """Pearson's chi-squared test, which fair draws fail once in a thousand seeds."""
    counts, outcomes = Counter(draws), list(outcomes)
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    spread = 2 / (9 * freedom)
    limit = freedom * (1 - spread + 3.09 * spread**0.5) ** 3  # Wilson and Hilferty's formula.
    return set(counts) == set(outcomes) and statistic < limit
