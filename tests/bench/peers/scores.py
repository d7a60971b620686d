"""A measure of quality that hazemap and the peers share."""
from collections import Counter
from heapq import nsmallest
from random import Random
from statistics import fmean
from typing import NamedTuple


class Spot(NamedTuple):
    place: complex
    group: str


def neighbour_vote(known: list[Spot], unseen: list[Spot]) -> float:
    """The share of the unseen spots whose group is the commonest among the 15 nearest known ones."""
    mixed = Random(1).sample(known, len(known))  # ties must not follow the order of the groups

    def guess(place: complex) -> str:
        distances = [abs(spot.place - place) for spot in mixed]
        nearest = nsmallest(15, range(len(mixed)), key=distances.__getitem__)
        return Counter(mixed[index].group for index in nearest).most_common(1)[0][0]

    return fmean(guess(spot.place) == spot.group for spot in unseen)
