"""A tier is the nodes that hold some workloads. This is all that a constraint may ask of one, at one time."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from sizing.capacity import Layout, Topology
from sizing.capacity.arrays import Values
from sizing.capacity.usable import healable_raw_bytes
from sizing.performance import cluster_wear
from sizing.performance.forecast import workload_demands
from sizing.performance.queueing import Demands
from sizing.planning.pools import pools_of
from sizing.planning.rebuild import rebuild
from sizing.planning.requirements import Requirements
from sizing.planning.sites import without_a_site
from sizing.planning.virtual_machines import Room, hosts_up, room_in
from sizing.spec.cluster import Cluster, Pool
from sizing.spec.need import Need


@dataclass(frozen=True)
class PoolState:
    """One pool on its drives. `need` is the workload whose data it holds. A `kept` pool serves none of them.

    Each number is one value, or an array with one for each candidate. `raw_bytes` is what its data takes on the
    drives. `width` is the failure domains that its rule picks in a site, and `domains` those of the site with fewest.
    """

    name: str
    need: Need | None
    kept: bool
    device_class: str
    domain: str
    stored_bytes: Values
    on_hdds: bool
    on_qlc: Values
    erasure: Values
    width: Values
    domains: Values
    drives_per_domain: Values
    hosts: Values
    raw_bytes: Values


class Tier(ABC):
    """Many candidates of equal nodes are one kind of tier, and a cluster of any nodes is the other."""

    requirements: Requirements

    @abstractmethod
    def now(self, after_years: Callable[[float], float]) -> Values:
        """A figure that grows with the years, at the time that the tier is judged."""

    @property
    @abstractmethod
    def needs(self) -> tuple[Need, ...]:
        """The workloads that it holds."""

    @property
    @abstractmethod
    def pools(self) -> list[PoolState]:
        """Those that store something or that need failure domains."""

    @abstractmethod
    def safe_bytes(self, pool: PoolState) -> Values:
        """The user data that a pool could safely hold, if it had its drives to itself."""

    @abstractmethod
    def demands(self, *, site_lost: bool = False) -> list[Demands]:
        """For each of `loaded`, with `survive.io` domains down and recovering, or else with a site lost."""

    @property
    @abstractmethod
    def room_for_machines(self) -> Room | None:
        """None where its nodes do not run the virtual machines."""

    @property
    @abstractmethod
    def file_system_hosts(self) -> tuple[Values, Values]:
        """The hosts that are left to run metadata servers after the worst loss, and the cores of each."""

    @abstractmethod
    def wear_per_year(self) -> dict[str, Values]:
        """For each set of SSDs, the share of its rated writes that a year takes."""

    @abstractmethod
    def rebuild_s(self) -> dict[str, Values]:
        """For each device class, the time to rebuild all its data after the loss of its largest host."""

    @property
    def loaded(self) -> list[Need]:
        """The workloads that state a load or a latency."""
        return [need for need in self.needs if need.ops_per_s or need.latency]


@dataclass(frozen=True, eq=False)
class ClusterTier(Tier):
    """A cluster file as `predict` sees it. Its workloads are the scenario's, and its parts are resolved.

    Without `replay` of the balancer, uneven nodes are judged sooner, and taken to hold a little more.
    """

    requirements: Requirements
    cluster: Cluster
    years: float
    replay: bool = True

    def now(self, after_years: Callable[[float], float]) -> float:
        return after_years(self.years)

    @property
    def needs(self) -> tuple[Need, ...]:
        named = {workload.name for workload in self.cluster.workloads}
        return tuple(need for need in self.requirements.needs if need.name in named)

    @cached_property
    def _layouts(self) -> list[Layout]:
        cluster, topology = self.cluster, Topology.of(self.cluster)
        layouts = (Layout.of(topology, pool, cluster.ceph, cluster.failure_domain) for pool in cluster.pools)
        return [replace(layout, replay=self.replay) for layout in layouts]

    @cached_property
    def pools(self) -> list[PoolState]:
        needs = {need.name: need for need in self.needs}
        needed = {pool.name for workload in self.cluster.workloads for pool in pools_of(self.cluster, workload)}
        return [
            PoolState(
                name=(pool := layout.pool).name,
                need=needs.get(pool.name),
                kept=pool.name not in needed,
                device_class=str(pool.device_class),
                domain=layout.domain,
                stored_bytes=pool.stored_bytes or 0,
                on_hdds=bool(layout.hdd_share),
                on_qlc=_on_qlc(self.cluster, pool),
                erasure=pool.protection.erasure,
                width=layout.rule.in_a_site.domains,
                domains=layout.tightest_site.domains * (len(layout.sites) >= self.requirements.sites),
                drives_per_domain=layout.osds.drives.sum() / layout.domains,
                hosts=layout.osds.domains("host"),
                raw_bytes=(pool.stored_bytes or 0) * layout.raw_per_user_byte,
            )
            for layout in self._layouts
        ]

    def safe_bytes(self, pool: PoolState) -> float:
        layout = next(each for each in self._layouts if each.pool.name == pool.name)
        raw_bytes = healable_raw_bytes(layout, self.requirements.survive.heal)
        raw_bytes = min(layout.place().filled_bytes, raw_bytes) if self.replay else raw_bytes
        return raw_bytes * layout.ceph.nearfull / layout.raw_per_user_byte

    def demands(self, *, site_lost: bool = False) -> list[Demands]:
        workloads = {workload.name: workload for workload in self.cluster.workloads}
        cluster = self.cluster.model_copy(update={"workloads": tuple(workloads[need.name] for need in self.loaded)})
        calibration = self.requirements.calibration
        if site_lost:
            return workload_demands(without_a_site(cluster, calibration), calibration)
        return workload_demands(cluster, calibration, self.requirements.survive.io)

    @property
    def room_for_machines(self) -> Room | None:
        return None if self.cluster.compute else room_in(self.requirements, self.cluster)

    @property
    def file_system_hosts(self) -> tuple[Values, Values]:
        pool = next(each for each in self.pools if each.need and each.need.interface == "cephfs")
        cores = min(group.cores or 0 for group in self.cluster.nodes if pool.device_class in group.classes)
        per_domain = pool.hosts / max(float(pool.domains) * self.requirements.sites, 1)
        return hosts_up(self.requirements, pool.hosts, per_domain), cores

    def wear_per_year(self) -> dict[str, Values]:
        worn = cluster_wear(self.cluster, self.cluster.site.mean_load)
        return {each.drives: 1 / each.life_years for each in worn if each.life_years is not None}

    def rebuild_s(self) -> dict[str, Values]:
        conditions = (self.requirements.calibration, self.requirements.allowance)
        times = {
            str(name): rebuild(
                self.cluster, [x for x in self._layouts if x.pool.device_class == name], "host", 1, *conditions
            )
            for name in {pool.device_class for pool in self.cluster.pools if pool.stored_bytes}
        }
        return {name: each.time_s.mid for name, each in times.items() if each}


def _on_qlc(cluster: Cluster, pool: Pool) -> bool:
    return any(d.flash == "qlc" and d.crush_class == pool.device_class for group in cluster.nodes for d in group.drives)
