"""A rule of practice: small random I/O is spread thinly over what serves it badly.

An HDD has about 10 operations a second to give for each TB. Classic erasure coding rewrites a stripe for each small
write, and QLC rewrites 16 KiB or more, which its rating hides. So each may take 25 such operations a second for
each TB that it safely holds, and a write that meets two of them counts twice. The threshold is an estimate. It is on
the space that is bought, and not on the data, so that less data never costs more.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from sizing.capacity.arrays import Values
from sizing.planning.constraints.base import Constraint, Pressures
from sizing.planning.constraints.capacity import fullest
from sizing.planning.requirements import Requirements
from sizing.planning.tier import PoolState, Tier
from sizing.spec.need import Need
from sizing.spec.units.quantities import KIB, TB

SMALL_IO = "small I/O"
OPS_PER_TB = 25
_SMALL_BYTES = 128 * KIB


def _is_small(need: Need) -> bool:
    return need.pattern == "random" and need.io_size_bytes < _SMALL_BYTES


def writes_small_blocks(need: Need) -> bool:
    """Whether a workload overwrites small parts of images or files."""
    return _is_small(need) and need.interface in ("rbd", "cephfs") and need.ops_per_s * (1 - need.reads) > 0


def spread_over_bytes(
    requirements: Requirements, need: Need, ops_per_s: Values, *, on_hdds: bool, on_qlc: Values, erasure: Values
) -> Values:
    """The safe space that a workload's small I/O must have. Naming the media, protection or nodes lifts its part."""
    scenario = requirements.scenario
    if not _is_small(need):
        return 0.0
    own_nodes = requirements.parts.only_models or bool(scenario.existing)
    seeks = on_hdds and not (need.media or scenario.limits.media or own_nodes)
    stripes = erasure * (not need.protection and not scenario.ceph.ec_optimizations)
    pages = on_qlc * (not own_nodes and "qlc" not in (*need.media, *scenario.limits.media))
    rewrites = np.add(stripes, pages, dtype=float) * writes_small_blocks(need)
    return ops_per_s * (seeks + rewrites * (1 - need.reads)) * (TB / OPS_PER_TB)


def spread(tier: Tier) -> Iterator[tuple[PoolState, Values]]:
    """Each workload's pool, with the safe space that its small I/O must have."""
    for pool in tier.pools:
        if need := pool.need:
            drives: dict[str, Any] = {"on_hdds": pool.on_hdds, "on_qlc": pool.on_qlc, "erasure": pool.erasure}
            yield pool, spread_over_bytes(tier.requirements, need, tier.now(need.offered_ops_per_s), **drives)


class SmallIo(Constraint):
    rank, rises_with = 20, "load"

    def bears_on(self, requirements: Requirements) -> bool:
        return any(need.ops_per_s and _is_small(need) for need in requirements.needs)

    def on_tier(self, tier: Tier) -> Pressures:
        return {SMALL_IO: fullest(tier, spread(tier))}

    def explain(self, name: str, pressure: float, tier: Tier) -> str:
        return (
            f"HDDs, QLC or an erasure code would take {pressure * OPS_PER_TB:,.0f} small random operations a second "
            f"for each usable TB, past the {OPS_PER_TB} that they serve well"
        )


CONSTRAINT = SmallIo()
