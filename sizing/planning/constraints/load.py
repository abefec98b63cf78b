"""With `survive.io` domains down and recovering, or a site lost, nothing is too busy and every answer is in time."""

from collections.abc import Iterator

import numpy as np

from sizing.capacity.arrays import Values, largest
from sizing.performance import Loading, loading_of
from sizing.performance.queueing import Demands
from sizing.planning.constraints.base import Constraint, Edit, Pressures, Relaxation
from sizing.planning.describe import describe_resource
from sizing.planning.requirements import Requirements
from sizing.planning.tier import Tier
from sizing.spec.units.display import format_duration, format_percent, plural

MAX_UTILISATION = 0.95
"""Of any resource, with domains down and recovering, after the production allowance."""

LATENCY = "latency"


def _loading(tier: Tier, demands: list[Demands]) -> Loading:
    return loading_of(demands, [tier.now(need.offered_ops_per_s) for need in tier.loaded], tier.requirements.allowance)


def _latency_pressure(latency_s: Values, idle_s: Values, limit_s: float, busy: Values) -> Values:
    """u + (1 - u) x wait / the wait allowed: the utilisation u over that at which a single queue meets the limit."""
    saturated = np.isinf(latency_s)
    waited = (np.where(saturated, idle_s, latency_s) - idle_s) / np.maximum(limit_s - idle_s, 1e-12)
    pressure = np.where(saturated | (busy >= 1), np.maximum(busy, 1) / MAX_UTILISATION, busy + (1 - busy) * waited)
    return np.where(idle_s >= limit_s, np.inf, pressure)


def _pressures(tier: Tier, site_lost: bool) -> Pressures:
    demands, limits_s = tier.demands(site_lost=site_lost), tier.requirements.mean_latency_limits_s
    loading = _loading(tier, demands)
    found = {name: busy / MAX_UTILISATION for name, busy in loading.utilisation.items()}
    latencies = [
        _latency_pressure(latency_s, _idle_s(own, tier), limit_s, loading.busiest)
        for need, own, latency_s in zip(tier.loaded, demands, loading.mean_latency_s, strict=True)
        if (limit_s := limits_s.get(need.name))
    ]
    return found | {LATENCY: largest(latencies)} if latencies else found


def _idle_s(demands: Demands, tier: Tier) -> Values:
    return loading_of([demands], [0.0], tier.requirements.allowance).mean_latency_s[0]


def _states(tier: Tier) -> tuple[bool, ...]:
    """Whether a site is lost, for each state that the load must be carried in."""
    return (False, True)[: 1 + (tier.requirements.sites > 1)] if tier.loaded else ()


class Load(Constraint):
    rank, rises_with = 40, "load"

    def bears_on(self, requirements: Requirements) -> bool:
        return any(need.ops_per_s or need.latency for need in requirements.needs)

    def on_tier(self, tier: Tier) -> Pressures:
        states = [_pressures(tier, site_lost) for site_lost in _states(tier)]
        names = dict.fromkeys(name for state in states for name in state)
        return {name: largest(state.get(name, 0.0) for state in states) for name in names}

    def explain(self, name: str, pressure: float, tier: Tier) -> str:
        site_lost = max(_states(tier), key=lambda each: float(_pressures(tier, each).get(name, 0)))
        down = tier.requirements.survive.io
        state = "with a site lost, " if site_lost else f"with {plural(down, tier.pools[0].domain)} down, " * bool(down)
        if name != LATENCY:
            busy, most = format_percent(pressure * MAX_UTILISATION), format_percent(MAX_UTILISATION)
            return f"{state}the load on the {describe_resource(name)} is {busy}, past {most}"
        limits_s, loading = tier.requirements.mean_latency_limits_s, _loading(tier, tier.demands(site_lost=site_lost))
        latencies = zip(tier.loaded, map(float, loading.mean_latency_s), strict=True)
        need, latency_s = max(latencies, key=lambda each: each[1] / limits_s.get(each[0].name, 1e300))
        slow = f"has a mean latency of {format_duration(latency_s, 3)}" if latency_s < np.inf else "cannot keep up"
        return f"{state}'{need.name}' {slow}"

    def relaxations(self, requirements: Requirements) -> Iterator[Relaxation]:
        if edits := tuple(
            Edit(("workloads", at, "latency"), None) for at, n in enumerate(requirements.needs) if n.latency
        ):
            yield Relaxation("Leave out the workloads' latency", edits)


CONSTRAINT = Load()
