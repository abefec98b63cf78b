"""One design of each tier as a cluster: on shared racks and switches, or each tier in a pod of its own."""

from collections.abc import Iterator, Sequence

import numpy as np

from sizing.capacity.arrays import Array
from sizing.planning.search.designs import Designs
from sizing.planning.search.estimator import Estimator

_MOST_PAIRINGS = 2000


def clusters(tiers: Sequence[list[Designs]], estimator: Estimator, most: Array, *, pods: bool) -> Iterator[Designs]:
    """The pairings of each tier's designs that could have at `most` of each of the estimator's totals.

    Shared switches cost at least those of the tier that needs most. Shared racks must be as many for all.
    """
    totals, shared = estimator.totals, estimator.shared
    least_added = [np.hstack([each.totals(totals, added=True) for each in own]).min(axis=1)[:, None] for own in tiers]
    which = row = np.zeros((0, 1), int)
    added = switches = np.zeros((len(totals), 1))
    racks = np.array([-1])
    for at, own in enumerate(tiers):
        alone, adds = (np.hstack([each.totals(totals, added=part) for each in own]) for part in (False, True))
        dealt = np.concatenate([each.tiers[0].candidates.racks for each in own])
        places = np.hstack([[np.full(len(each), n), np.arange(len(each))] for n, each in enumerate(own)])
        kept = _best_on_each_network(own, alone, dealt)
        old, new = np.repeat(np.arange(len(racks)), len(kept)), np.tile(kept, len(racks))
        added = added[:, old] + adds[:, new]
        switches = (np.add if pods else np.maximum)(switches[:, old], alone[:, new] - adds[:, new] - shared)
        least = added + switches + shared + sum(least_added[at + 1 :])
        fits = (least <= most[:, None]).all(axis=0) & (pods | (racks[old] < 0) | (racks[old] == dealt[new]))
        best = np.flatnonzero(fits)[np.argsort(least[0, fits], kind="stable")[:_MOST_PAIRINGS]]
        which, row = (
            np.vstack([which[:, old], places[0, new]])[:, best],
            np.vstack([row[:, old], places[1, new]])[:, best],
        )
        added, switches, racks = added[:, best], switches[:, best], dealt[new][best]
    for chosen in np.unique(which, axis=1).T:
        rows = row[:, (which == chosen[:, None]).all(axis=0)]
        yield Designs.of(
            [own[n].tiers[0].take(each) for own, n, each in zip(tiers, chosen, rows, strict=True)], pods=pods
        )


def swapped(cluster: Designs, at: int, designs: Designs) -> Designs:
    """One cluster with each of some designs in place of the tier `at` a position, as far as that is feasible."""
    same = np.zeros(len(designs), int)
    tiers = [designs.tiers[0] if n == at else each.take(same) for n, each in enumerate(cluster.tiers)]
    dealt = np.array([each.candidates.racks for each in tiers])
    joined = Designs.of(tiers, pods=cluster.pods) if tiers[1:] else designs
    return joined.take(cluster.pods | (dealt == dealt[0]).all(axis=0)).feasible()


def _best_on_each_network(designs: Sequence[Designs], alone: Array, racks: Array) -> Array:
    """Designs with the same ports and racks share switches alike, so the best on each total stand for them."""
    builds = [(each.tiers[0].candidates.builds, each["nodes"]) for each in designs]
    networks = np.hstack([[b.public_port_bytes_per_s, b.public_ports + b.cluster_ports, nodes] for b, nodes in builds])
    group = np.unique(np.vstack([networks, racks]), axis=1, return_inverse=True)[1].ravel()
    orders = (np.argsort(total, kind="stable") for total in alone)
    return np.unique(np.concatenate([order[np.unique(group[order], return_index=True)[1]] for order in orders]))
