"""What a cluster across sites does with one of them lost, and what crosses the links between them."""

from dataclasses import dataclass, replace

import numpy as np

from sizing.capacity import Capacity, Rule
from sizing.capacity.arrays import Values
from sizing.capacity.tolerance import STRETCHED_MONITORS
from sizing.performance import Calibration, at_offered_rates
from sizing.performance.demands.network import MESSAGE_BYTES
from sizing.performance.demands.operations import Flow, mix_of
from sizing.spec.ceph import Ceph
from sizing.spec.cluster import Cluster
from sizing.spec.hardware import Gateways
from sizing.spec.protection import Protection
from sizing.spec.units.quantities import DAY_S

REFILL_S = 7 * DAY_S
"""The time in which a site that was lost for good is filled again, unless a scenario bounds rebuilds. An estimate."""

LINK_UTILISATION = 0.8

FRAMED = 1514 / 1448
"""An Ethernet frame over the data that TCP puts in it, at an MTU of 1,500."""

COMMIT_MESSAGE_BYTES = 2450
"""What a primary and another OSD exchange for a write, beside its data. From 4 KiB writes in data/lab/two-rooms.yml."""


def left_by_a_site(protection: Protection, sites: int) -> Protection:
    """The pieces that are still written with a site down. A pool that is not in every site may have them all."""
    rule = Rule.of(protection, "host", sites)
    return protection if rule.domains < sites else replace(protection, m=max(protection.m - rule.pieces_per_domain, 0))


def without_a_site(cluster: Cluster, calibration: Calibration | None = None) -> Cluster:
    """What serves the load while a site is down. Ceph rebuilds nothing meanwhile.

    It is the site whose loss leaves some resource busiest or, where no load tells them apart, that with most raw space.
    """
    assert cluster.sites
    node_bytes = [sum(each.count * (each.size_bytes or 0) for each in group.drives) for group in cluster.nodes]
    dealt = cluster.site_of_nodes()
    unlike = {tuple(own.count(site) for own in dealt): site for site in reversed(range(cluster.sites.count))}
    largest_first = sorted(unlike, key=lambda counts: (-np.dot(counts, node_bytes), unlike[counts]))
    left = [_without(cluster, unlike[counts]) for counts in largest_first]
    if not (left[1:] and any(each.ops_per_s for each in cluster.workloads)):
        return left[0]
    return max(left, key=lambda each: float(at_offered_rates(each, calibration).busiest))


def _without(cluster: Cluster, lost: int) -> Cluster:
    assert cluster.sites
    count, names, dealt = cluster.sites.count, cluster.site_names, cluster.site_of_nodes()

    def gateways(own: Gateways | None) -> Gateways | None:
        return own.model_copy(update={"count": max(own.count * (count - 1) // count, 1)}) if own and own.count else own

    nodes = tuple(
        group.model_copy(update={"count": own.count(site), "site": names[site], "gateways": gateways(group.gateways)})
        for group, own in zip(cluster.nodes, dealt, strict=True)
        for site in dict.fromkeys(own)
        if site != lost
    )
    pools = tuple(
        pool.model_copy(update={"protection": left_by_a_site(pool.protection, count), "min_size": None})
        for pool in cluster.pools
    )
    sites = cluster.sites.model_copy(update={"count": count - 1})
    return cluster.model_copy(
        update={"nodes": nodes, "pools": pools, "sites": sites, "gateways": gateways(cluster.gateways)}
    )


def crossing_bytes(flow: Flow, ceph: Ceph, sites: int) -> tuple[float, float]:
    """The bytes of one operation that pass between sites: all together, and the most that one site sends or takes.

    A primary is in another site than its client (sites - 1) / sites of the time, and exchanges each piece that its
    own site does not hold. The busiest site is the one in which all the clients are. The bytes are those on the wire,
    with the headers of each frame and message.
    """
    width, elsewhere = flow.protection.width, 1 - 1 / sites
    remote = (width - Rule.of(flow.protection, "host", sites).pieces_per_domain) / max(width - 1, 1)
    sent = received = between_osds = 0.0
    for share, work in mix_of(flow, ceph):
        data_bytes, headers_bytes = work.client_bytes * FRAMED, work.pieces * MESSAGE_BYTES
        sent += share * elsewhere * (headers_bytes + data_bytes * work.is_write)
        received += share * elsewhere * (headers_bytes + data_bytes * (not work.is_write))
        commits, reads = work.is_write * work.pieces * (width - 1), work.reads * (1 - 1 / flow.protection.k)
        messages_bytes = commits * COMMIT_MESSAGE_BYTES + reads * 2 * MESSAGE_BYTES
        between_osds += share * remote * ((work.scattered_bytes + work.gathered_bytes) * FRAMED + messages_bytes)
    return sent + received + between_osds, max(sent, received) + between_osds / sites


@dataclass(frozen=True)
class Quorum:
    """The monitors in each site, dealt evenly, and whether a tiebreaker stands in a further place."""

    in_each_site: tuple[int, ...]
    tiebreaker: bool

    @classmethod
    def of(cls, cluster: Cluster) -> "Quorum":
        """A cluster that does not count its monitors has as many as its sites need."""
        sites = cluster.sites.count if cluster.sites else 1
        count = cluster.monitors.count if cluster.monitors else STRETCHED_MONITORS if sites == 2 else 3
        tiebreaker = sites == 2 and count % 2 == 1
        return cls(tuple(len(range(site, count - tiebreaker, sites)) for site in range(sites)), tiebreaker)

    @property
    def count(self) -> int:
        return sum(self.in_each_site) + self.tiebreaker

    @property
    def left(self) -> int:
        """With the site lost that has most."""
        return self.count - max(self.in_each_site)

    @property
    def spare(self) -> int:
        """The monitors that may still be lost then. It is negative where the quorum is gone already."""
        return self.left - (self.count // 2 + 1)

    @property
    def holds(self) -> bool:
        return self.spare >= 0


@dataclass(frozen=True)
class SiteLinks:
    """Bytes a second, each way, on the link of the busiest site. A refill of `refill_bytes` runs beside the load."""

    count: int
    round_trip_s: float
    load_bytes_per_s: Values
    refill_bytes: Values
    refill_s: float

    @classmethod
    def of(cls, cluster: Cluster, capacity: Capacity, refill_s: float = REFILL_S) -> "SiteLinks | None":
        """At the workloads' offered rates. A pool that does not say what it stores is as full as is safe."""
        if cluster.sites is None:
            return None
        count, load_bytes_per_s = cluster.sites.count, 0.0
        for workload in cluster.workloads:
            flow = Flow(
                workload, (pool := cluster.pool_of(workload)).protection, stripe_unit_bytes=pool.stripe_unit_bytes
            )
            load_bytes_per_s += workload.ops_per_s * crossing_bytes(flow, cluster.ceph, count)[1]
        held = [(pool, pool.stored_bytes) for pool in capacity.pools if pool.stored_bytes]
        held = held or [(pool, pool.safe_bytes) for pool in capacity.pools[:1]]
        raw_bytes = sum(size_bytes * pool.layout.raw_per_user_byte for pool, size_bytes in held)
        return cls(count, cluster.sites.round_trip_s, load_bytes_per_s, raw_bytes / count, refill_s)

    @property
    def refill_bytes_per_s(self) -> Values:
        return self.refill_bytes / self.refill_s

    @property
    def link_bytes_per_s(self) -> Values:
        """The link to order."""
        return (self.load_bytes_per_s + self.refill_bytes_per_s) / LINK_UTILISATION

    def to_dict(self) -> dict[str, float]:
        return vars(self) | {name: getattr(self, name) for name in ("refill_bytes_per_s", "link_bytes_per_s")}
