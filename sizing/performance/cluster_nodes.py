"""A whole cluster's nodes, even or not. Load follows CRUSH weight, and the busiest node of each kind binds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sizing.capacity.arrays import Array, Values
from sizing.capacity.crush import crush_shares
from sizing.capacity.rules import Rule
from sizing.capacity.topology import Topology
from sizing.performance.coefficients import Coefficients
from sizing.performance.defaults import gateway_set, nodes_of
from sizing.performance.demands.context import Context
from sizing.performance.demands.operations import INDEX_REPLICAS, Flow, mix_of
from sizing.performance.demands.spread import Spread
from sizing.performance.hardware import AMPLE_LINK_BYTES_PER_S, GatewaySet, Nodes
from sizing.performance.loading import client_demands, while_recovering
from sizing.performance.queueing import Demands, closed_rate_per_s
from sizing.spec.cluster import Cluster, Pool, Workload
from sizing.spec.errors import InputError
from sizing.spec.protection import Protection
from sizing.spec.units.display import plural
from sizing.spec.workload import Load

LIGHT_BELOW = 0.5

PgMap = Sequence[Sequence[int]]
"""For each PG the hosts that hold it, primary first. Hosts count from 0 in the order of the cluster's `nodes`."""


@dataclass(frozen=True)
class Placed:
    """A flow, and for each kind of node that serves it the nodes and their shares."""

    flow: Flow
    kinds: tuple[tuple[int, Nodes, Spread], ...]
    several_classes: bool
    degraded: bool

    def contexts(self, coefficients: Coefficients) -> list[Context]:
        return [
            Context(nodes, self.flow, mix_of(self.flow, nodes.ceph), spread, coefficients, kind, self.several_classes)
            for kind, nodes, spread in self.kinds
        ]

    @cached_property
    def light(self) -> bool:
        """Whether the load keeps nothing half busy. The priors decide, so that the answer is the same in every fit."""
        load = self.flow.load
        if not (isinstance(load, Workload) and load.in_flight):
            return False
        demands = self.demands(Coefficients())
        return bool(closed_rate_per_s(demands, load.in_flight) < LIGHT_BELOW * demands.ceiling_per_s)

    def demands(self, coefficients: Coefficients) -> Demands:
        groups = self.contexts(coefficients)
        demands = client_demands(groups)
        return while_recovering(demands, groups) if self.degraded else demands


@dataclass(frozen=True, eq=False)
class ClusterNodes:
    """All the OSD nodes of a cluster, of which `kinds` are the distinct ones.

    For each row of the topology, `kind` says which of them it is in, and `position` which of that node's drives it is.
    """

    cluster: Cluster
    topology: Topology
    kinds: tuple[Nodes, ...]
    kind: Array
    position: Array

    @classmethod
    def of(cls, cluster: Cluster) -> "ClusterNodes":
        """From a cluster whose catalog parts are resolved."""
        known: dict[Nodes, int] = {}
        kind, position = [], []
        for group in cluster.nodes:
            number = known.setdefault(replace(nodes_of(cluster, group), count=1), len(known))
            kind.append(np.full(group.count * len(group.drives), number))
            position.append(np.tile(np.arange(len(group.drives)), group.count))
        return cls(cluster, Topology.of(cluster), tuple(known), np.concatenate(kind), np.concatenate(position))

    def domain(self, pool: Pool) -> str:
        return pool.failure_domain or self.cluster.failure_domain

    def losses(self, pool: Pool, lost: int) -> list[Topology]:
        """The OSDs that are up in each way to lose some failure domains that may be the worst.

        One is without the largest. Where they held the only nodes of some kind, in another those nodes are up.
        """
        up = self.without(pool, self.domain(pool), lost)
        gone = self.topology.in_class(pool.device_class) & ~np.isin(self.kind, self.kind[up.drive])
        return [up, self.without(pool, self.domain(pool), lost, gone)] if gone.any() else [up]

    def without(self, pool: Pool, kind: str, lost: int, spared: Array | None = None) -> Topology:
        """The OSDs that are up when the pool has lost its largest few of a kind, but none with a `spared` row.

        A lost host takes all its OSDs.
        """
        if not lost:
            return self.topology
        osds = self.topology.of_class(pool.device_class)
        if lost >= osds.domains(kind):
            have = plural(osds.domains(kind), kind)
            raise InputError(f"pool '{pool.name}' has {have}, so {lost} cannot be down while it runs. Take fewer down")
        left = osds.without_largest(kind, lost, spared=None if spared is None else spared[osds.drive])
        every = self.topology
        share_up = np.where(every.in_class(pool.device_class), 0.0, 1.0)
        share_up[left.drive] = left.count / every.count[left.drive]
        if kind not in ("osd", "drive"):
            share_up[np.isin(every.host, np.setdiff1d(osds.host, left.host))] = 0
        return replace(every, count=every.count * share_up, drives=every.drives * share_up).select(share_up > 0)

    def place(self, load: Load, pool: Pool, up: Topology | None = None, pg_map: PgMap | None = None) -> Placed:
        """A load on a pool of the OSDs that are `up`, which are all of them by default."""
        up = self.topology if up is None else up
        index_pool = self.cluster.helper_of(pool, "index") if load.interface == "s3" else None
        flow = Flow(
            load,
            pool.protection,
            load.ops_per_s,
            pg_num=pool.pg_num,
            stripe_unit_bytes=pool.stripe_unit_bytes,
            index_replicas=index_pool.protection.width if index_pool else INDEX_REPLICAS,
        )
        in_pool = up.in_class(pool.device_class)
        data = self._shares(up, in_pool, pool, pool.protection)
        index = np.zeros(len(data))
        if load.interface == "s3":
            index = self._shares(
                up, _index_rows(up, load, pool, index_pool), pool, Protection(1, flow.index_replicas - 1)
            )
        kind, primaries = self.kind[up.drive], None
        if pg_map is not None:
            kind, (data, primaries) = up.host, _mapped_shares(up, data, pg_map)
        hosts, osds = len(np.unique(up.host[in_pool | (index > 0)])), float(up.count @ in_pool)
        gateways = self._gateways(pool)
        kinds = []
        for number in np.unique(kind[(data > 0) | (index > 0)]):
            rows = kind == number
            position = self.position[up.drive[rows]]
            shares = [_largest_by_position(each[rows], position) for each in (data, index)]
            count = (data if shares[0] else index)[rows].sum() / sum((shares[0] or shares[1]).values())
            spread = Spread(count, hosts, osds, shares[0], shares[1], None if primaries is None else primaries[number])
            nodes = replace(self.kinds[self.kind[up.drive[rows][0]]], gateways=gateways)
            if hosts == 1 and self.domain(pool) == "osd":
                nodes = replace(nodes, cluster_bytes_per_s=AMPLE_LINK_BYTES_PER_S)
            kinds.append((int(number), nodes, spread))
        return Placed(flow, tuple(kinds), len(self.topology.classes) > 1, degraded=up is not self.topology)

    def _shares(self, up: Topology, rows: Array, pool: Pool, protection: Protection) -> Array:
        """Each row's share of the pieces, where only the `rows` of a mask take any."""
        return crush_shares(replace(up, weight=up.weight * rows), Rule.of(protection, self.domain(pool)))

    def _gateways(self, pool: Pool) -> GatewaySet | None:
        """A node group's own gateways are numbered after it, so that their load stays apart from the others'."""
        own = self.cluster.gateways_of(pool)
        holders = (at for at, g in enumerate(self.cluster.nodes, 1) if g.gateways and pool.device_class in g.classes)
        return gateway_set(own, next(holders, 0))


def _index_rows(up: Topology, load: Load, pool: Pool, index_pool: Pool | None) -> Array:
    """The OSDs that hold a bucket index: those of its pool's class, else flash, else the data's own."""
    if load.index == "hdd" or up.rotational.all():
        return up.in_class(pool.device_class)
    return up.in_class(index_pool.device_class) if index_pool and index_pool.device_class else ~up.rotational


def _largest_by_position(shares: Array, position: Array) -> dict[int, Values]:
    return {int(at): float(shares[position == at].max()) for at in np.unique(position[shares > 0])}


def _mapped_shares(up: Topology, shares: Array, pg_map: PgMap) -> tuple[Array, Array]:
    """Each row's share of the shards, and each host's of the primaries, as a real PG map has them."""
    hosts = len(up.names["host"])
    held = np.bincount([host for acting in pg_map for host in acting], minlength=hosts)
    primaries = np.bincount([acting[0] for acting in pg_map], minlength=hosts)
    expected = np.bincount(up.host, shares, minlength=hosts)[up.host]
    return shares / np.where(expected > 0, expected, 1) * held[up.host] / held.sum(), primaries / len(pg_map)
