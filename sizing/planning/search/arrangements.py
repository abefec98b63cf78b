"""Every way to lay out a tier for some workloads, as families."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from sizing.planning import practice
from sizing.planning.requirements import Requirements
from sizing.planning.search.builds import FLASH, NONE, Builds
from sizing.planning.search.candidates import Arrangement
from sizing.planning.search.compose import compose, flash_choices
from sizing.planning.search.estimator import Estimator
from sizing.planning.search.families import Family
from sizing.planning.virtual_machines import HYPERCONVERGED, SEPARATE
from sizing.spec.need import Need

EXHAUSTIVE_UP_TO = 4
"""Up to this many workloads, every way to share nodes is weighed."""


def families(estimator: Estimator, needs: tuple[Need, ...], media: str | None = None) -> Iterator[Family]:
    requirements, wanted = estimator.requirements, estimator.requirements.scenario.gateways
    serves_s3 = any(need.interface == "s3" for need in needs)
    loads_s3 = any(need.interface == "s3" and need.ops_per_s for need in needs)
    gateways = [wanted == "dedicated" and serves_s3] if wanted or not loads_s3 else [False, True]
    for kind in compose(requirements, needs, media):
        for keys in product(_splits(requirements, kind, needs), gateways, _homes_for_machines(estimator, needs)):
            yield Family(estimator, needs, kind, Arrangement(*keys))


def _homes_for_machines(estimator: Estimator, needs: tuple[Need, ...]) -> list[str | None]:
    """Where the virtual machines may run, for the tier that holds their disks."""
    machines = estimator.requirements.scenario.virtual_machines
    if machines is None or estimator.requirements.host_need not in needs:
        return [None]
    homes = [machines.hosts] if machines.hosts else [HYPERCONVERGED, SEPARATE]
    return [home for home in homes if home == HYPERCONVERGED or estimator.compute_hosts]


def _splits(requirements: Requirements, kind: Builds, needs: tuple[Need, ...]) -> Iterator[tuple[bool, ...]]:
    """Which workloads go on NVMe OSDs beside the data drives. Of many workloads, only the hottest few may."""
    if not kind.holds_keys_of(needs):
        return
    composable = kind.db_media and kind.model[0] == NONE and len(flash_choices(requirements.parts.listed)[0])
    splits: list[tuple[bool, ...]] = [(False,) * len(needs)]
    if kind.has_flash or (kind.media == "hdd" and composable):
        splits = list(product((False, True), repeat=len(needs)))[:-1] if len(needs) <= EXHAUSTIVE_UP_TO else splits
        cuts = [tuple(need in hot for need in needs) for _, hot in hot_and_cold(requirements, needs)]
        splits += cuts * (len(needs) > EXHAUSTIVE_UP_TO)
    elif kind.media == "hdd" and any(map(practice.needs_flash_osds, needs)) and not requirements.parts.only_models:
        return
    for split in splits:
        if all(
            requirements.allows(n, *((FLASH, "tlc") if hot else (kind.media,)))
            for n, hot in zip(needs, split, strict=True)
        ):
            yield split


def hot_and_cold(requirements: Requirements, needs: Sequence[Need]) -> list[tuple[tuple[Need, ...], tuple[Need, ...]]]:
    """The cold workloads and the hot ones, split at each of the two widest gaps in operations per byte."""
    heat = {
        n.name: np.log(n.ops_per_s / n.stored_bytes() + 1e-18) + 100 * (not requirements.allows(n, "hdd"))
        for n in needs
    }
    ranked = sorted(heat, key=heat.__getitem__)
    gaps = np.argsort(-np.diff([heat[name] for name in ranked]), kind="stable")[:2] + 1
    return [
        (tuple(n for n in needs if n.name in ranked[:at]), tuple(n for n in needs if n.name in ranked[at:]))
        for at in gaps
    ]
