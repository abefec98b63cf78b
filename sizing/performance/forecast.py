"""What a cluster's workloads get: a rate and a latency, each with its range, its reason and its evidence."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from typing import Any

import numpy as np

from sizing.performance import extrapolation, operating_points, queueing
from sizing.performance.calibration import Calibration, Scatter
from sizing.performance.causes import causes
from sizing.performance.cluster_nodes import ClusterNodes, PgMap, Placed
from sizing.performance.coefficients import Coefficients
from sizing.performance.defaults import assumed
from sizing.performance.extrapolation import calibration_for
from sizing.performance.loading import Loading, loading_of
from sizing.performance.one_client import OneClient, one_client
from sizing.performance.operating_points import NEAR_CEILING, OperatingPoint
from sizing.performance.queueing import Demands
from sizing.performance.ranges import Range, range_of, rate_range
from sizing.spec.cluster import Cluster, Pool


@dataclass(frozen=True)
class Forecast:
    """One workload. `bottleneck` is `latency` where too few operations are in flight to keep anything half busy.

    `ceiling_iops` is what it could reach alone. `tail_latency_s` is None where the evidence does not support one.
    """

    name: str
    bottleneck: str
    next_bottleneck: str | None
    iops: Range
    bytes_per_s: Range
    mean_latency_s: Range
    in_flight: float | None
    ceiling_iops: float
    one_io_latency_s: float
    tail_latency_s: dict[str, float] | None
    utilisation: dict[str, float]
    evidence: tuple[extrapolation.Neighbour, ...]
    assumed: tuple[str, ...]
    warnings: tuple[str, ...]
    demands: Demands = field(repr=False, compare=False)
    scatter: Scatter = field(repr=False, compare=False)
    placed: Placed = field(repr=False, compare=False)
    coefficients: Coefficients = field(repr=False, compare=False)
    allowance: float = field(repr=False, compare=False)

    @cached_property
    def one_client(self) -> tuple[OneClient, ...]:
        """What one virtual machine, image or process gets of this kind of I/O, at a few queue depths."""
        return one_client(self.placed, self.coefficients, self.scatter, self.allowance)

    def to_dict(self) -> dict[str, Any]:
        plain = {each.name: getattr(self, each.name) for each in fields(self) if each.repr}
        ranges = {key: asdict(value) for key, value in plain.items() if isinstance(value, Range)}
        listed = {key: [asdict(each) for each in getattr(self, key)] for key in ("evidence", "one_client")}
        return plain | ranges | listed

    def curve(self, points: int = 40) -> dict[str, list[float]]:
        """Latency against load for this workload alone, from one operation in flight to 98% of the ceiling."""
        top = 0.98 * self.ceiling_iops
        most = top * float(loading_of([self.demands], [top]).mean_latency_s[0])
        in_flight = np.geomspace(1, max(most, 2), points)
        iops = queueing.closed_rate_per_s(self.demands, in_flight)
        low, _, high = rate_range(iops, self.demands, self.scatter, in_flight)
        columns = {"in_flight": in_flight, "iops": iops, "iops_low": low, "iops_high": high}
        return {name: values.tolist() for name, values in (columns | {"mean_latency_s": in_flight / iops}).items()}


def _placed(
    cluster: Cluster, fits: Sequence[Calibration], domains_down: int, pg_maps: Mapping[str, PgMap]
) -> list[tuple[Placed, Demands]]:
    """Each workload on the OSDs that are up. Each device class has the loss that leaves some resource busiest."""
    nodes, pools = ClusterNodes.of(cluster), [cluster.pool_of(each) for each in cluster.workloads]
    losses, found = [nodes.losses(pool, domains_down) for pool in pools], dict[int, tuple[Placed, Demands]]()

    def under(loss: int, at: int) -> tuple[Placed, Demands]:
        up = losses[at][min(loss, len(losses[at]) - 1)]
        placed = nodes.place(cluster.workloads[at], pools[at], up, pg_maps.get(pools[at].name))
        return placed, placed.demands(fits[at].coefficients)

    def busiest(state: Mapping[int, tuple[Placed, Demands]]) -> float:
        rates = [cluster.workloads[at].ops_per_s for at in state]
        stations = queueing.loads([demands for _, demands in state.values()], rates if any(rates) else [1] * len(rates))
        return max(float(load.worst_s) for load in stations.values())

    for device_class in {pool.device_class for pool in pools}:
        own = [at for at, pool in enumerate(pools) if pool.device_class == device_class]
        states = [{at: under(loss, at) for at in own} for loss in range(max(len(losses[at]) for at in own))]
        found |= max(states, key=busiest) if states[1:] else states[0]
    return [found[at] for at in range(len(pools))]


def _stalls(pool: Pool, domains_down: int) -> tuple[str, ...]:
    min_size = pool.min_size or pool.protection.min_size
    if pool.protection.width - domains_down >= min_size:
        return ()
    return (f"with {domains_down} down, PGs left below min_size {min_size} stall. The figures are for the other PGs",)


def _forecast(
    cluster: Cluster,
    placed: Placed,
    demands: Demands,
    point: OperatingPoint,
    scatter: Scatter,
    calibration: Calibration,
    warnings: Sequence[str],
    allowance: float = 0.0,
) -> Forecast:
    load, delay_s = placed.flow.load, float(demands.delay_s)
    ranked, (iops, latency) = point.limits, point.ranges(demands, scatter)
    below_knee = max(point.utilisation.values()) <= NEAR_CEILING and not placed.degraded
    media = extrapolation.main_drives(placed)[1].media
    tails_s = extrapolation.tails_s(placed.flow, media, latency.mid, delay_s, calibration)
    return Forecast(
        name=load.name,
        bottleneck=ranked[0],
        next_bottleneck=ranked[1] if len(ranked) > 1 else None,
        iops=iops,
        bytes_per_s=iops.times(load.io_size_bytes),
        mean_latency_s=latency,
        in_flight=point.in_flight,
        ceiling_iops=float(demands.ceiling_per_s),
        one_io_latency_s=1 / float(queueing.closed_rate_per_s(demands, 1)),
        tail_latency_s=tails_s if below_knee else None,
        utilisation=point.utilisation,
        evidence=extrapolation.nearest(extrapolation.case_of(placed), calibration),
        assumed=assumed(cluster, load),
        warnings=(*causes(placed, calibration.coefficients, point.in_flight), *warnings, *point.warnings),
        demands=demands,
        scatter=scatter,
        placed=placed,
        coefficients=calibration.coefficients,
        allowance=allowance,
    )


def forecast_alone(cluster: Cluster, placed: Placed, calibration: Calibration, in_flight: float | None) -> Forecast:
    """One load that is already placed, at `in_flight` or else at the ceiling."""
    demands = placed.demands(calibration.coefficients)
    scatter, beyond = range_of(placed, cluster, calibration)
    return _forecast(cluster, placed, demands, operating_points.alone(demands, in_flight), scatter, calibration, beyond)


def predict_workloads(
    cluster: Cluster,
    calibration: Calibration | None = None,
    *,
    together: bool = False,
    domains_down: int = 0,
    allowance: float = 0.0,
    pg_maps: Mapping[str, PgMap] | None = None,
) -> list[Forecast]:
    """Each workload of a cluster whose catalog parts are resolved.

    Alone, a workload runs at its `in_flight` or else at the ceiling, with the latency at 95% of it. `together`, each
    runs at its offered rate, as far as its `in_flight` allows. `domains_down` takes failure domains out, as a rule the
    largest, and has the rest recover. `pg_maps` gives pools' real placement, by name, in place of the expected one.
    """
    if not cluster.workloads:
        return []
    fits, doubts = zip(
        *(calibration_for(cluster, cluster.pool_of(w), calibration) for w in cluster.workloads), strict=True
    )
    placed, in_a_lab = zip(*_placed(cluster, fits, domains_down, pg_maps or {}), strict=True)
    demands = [each.slowed(1 / (1 - allowance)) for each in in_a_lab]
    scatters, beyond = zip(*(range_of(each, cluster, fit) for each, fit in zip(placed, fits, strict=True)), strict=True)
    if together:
        points = operating_points.together(cluster.workloads, demands, scatters)
    else:
        points = [
            operating_points.alone(own, each.in_flight) for own, each in zip(demands, cluster.workloads, strict=True)
        ]
    warnings = [doubts[n] + _stalls(cluster.pool_of(each), domains_down) for n, each in enumerate(cluster.workloads)]
    return [
        _forecast(cluster, placed[n], demands[n], point, scatters[n], fits[n], warnings[n] + beyond[n], allowance)
        for n, point in enumerate(points)
    ]


def workload_demands(cluster: Cluster, calibration: Calibration | None = None, domains_down: int = 0) -> list[Demands]:
    """What `demands_of` gives for identical nodes, for each workload of any cluster."""
    fits = [calibration_for(cluster, cluster.pool_of(workload), calibration)[0] for workload in cluster.workloads]
    return [demands for _, demands in _placed(cluster, fits, domains_down, {})] if fits else []


def at_offered_rates(
    cluster: Cluster, calibration: Calibration | None = None, *, domains_down: int = 0, allowance: float = 0.0
) -> Loading:
    """What `evaluate` gives for identical nodes, for any cluster: all its workloads at their offered rates."""
    demands = workload_demands(cluster, calibration, domains_down)
    loading = loading_of(demands, [each.ops_per_s for each in cluster.workloads], allowance)
    return Loading(
        {name: float(u) for name, u in loading.utilisation.items()}, list(map(float, loading.mean_latency_s))
    )
