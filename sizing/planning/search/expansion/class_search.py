"""One device class of a cluster that exists: how it stands, and what it could be given."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from sizing.capacity import Topology, floors
from sizing.capacity.arrays import Array, largest
from sizing.capacity.rules import DOMAINS, Rule
from sizing.planning import practice
from sizing.planning.additions import Addition, Upgrades, free_bays
from sizing.planning.constraints import passes, shortfalls
from sizing.planning.constraints.load import MAX_UTILISATION
from sizing.planning.requirements import Requirements
from sizing.planning.search import estimates
from sizing.planning.search.builds import NONE, Builds
from sizing.planning.search.compose import compose, fitted_out, kept_for_ceph, log_drives
from sizing.planning.search.expansion.growth import DRIVES, MOST_NEW_NODES, NODES, Growth
from sizing.planning.search.expansion.switches import fastest_link
from sizing.planning.search.shapes import Shapes, shapes_of
from sizing.planning.starting_cluster import StartingCluster
from sizing.planning.tier import ClusterTier, PoolState
from sizing.planning.virtual_machines import HYPERVISOR_MEMORY_BYTES, spare_of
from sizing.spec.need import Need
from sizing.spec.protection import Protection
from sizing.spec.units.quantities import GIB

_COUNTS = np.unique(np.append(np.arange(60), 60 * 1.02 ** np.arange(500)).astype(int))
"""The counts of drives or nodes that are tried: each up to 60, and then 2% apart."""

Climbs = dict[tuple[object, ...], tuple[Array | None, int]]
"""For each climb of a ladder, the steps that it found, and how high it was allowed to go."""


@lru_cache(maxsize=256)
def _climbs(*question: object) -> Climbs:
    return {}


@dataclass(frozen=True, eq=False)
class ClassSearch:
    """For one device class and the workloads that it `holds`, once the classes `before` it have grown."""

    start: StartingCluster
    before: tuple[Growth, ...]
    device_class: str
    holds: tuple[tuple[Need, Protection], ...]

    @property
    def requirements(self) -> Requirements:
        return self.start.requirements

    @cached_property
    def climbs(self) -> Climbs:
        """Those of every search that has these workloads on this cluster. Prices change none of them."""
        start = self.start
        hardware = start.cluster.model_copy(update={"name": None, "site": None})
        before = tuple(each.years for each in self.before)
        states_domain = "failure_domain" in start.stated.model_fields_set
        return _climbs(
            self.requirements.rules_for_counts, self.requirements.needs, hardware, states_domain, before, self.holds
        )

    def tier(self, addition: Addition, years: float, *, replay: bool = True) -> ClusterTier:
        year = self.requirements.year_ends.index(years)
        cluster = self.start.with_additions([*(each.years[year] for each in self.before), addition], years)
        return ClusterTier(self.requirements, cluster, years, replay)

    @cached_property
    def as_it_is(self) -> list[ClusterTier]:
        """In each year, if nothing were bought for the class and none of its nodes retired."""
        tiers = []
        for year, end in enumerate(self.requirements.year_ends):
            additions = [*(each.years[year] for each in self.before), Addition(self.device_class, self.holds)]
            tiers.append(ClusterTier(self.requirements, self.start.with_additions(additions, end, retiring=False), end))
        return tiers

    @cached_property
    def domain(self) -> tuple[str, int, int]:
        """The largest kind of failure domain of the class's pools, how many a site needs, and the narrowest pool."""
        heal, pools = self.requirements.survive.heal, self.own_pools(self.as_it_is[-1])
        kind = max(("host", *(pool.domain for pool in pools)), key=DOMAINS.index)
        needed = [int(pool.width) + heal * (not pool.kept) for pool in pools if pool.domain == kind]
        return (
            kind,
            max(needed, default=0),
            min((int(p.width) if p.domain == kind else 1 for p in pools if p.stored_bytes), default=1),
        )

    def own_pools(self, tier: ClusterTier) -> list[PoolState]:
        return [pool for pool in tier.pools if pool.device_class == self.device_class]

    @cached_property
    def nothing(self) -> Growth:
        kind, needed, _ = self.domain
        racks = needed * Rule.of(Protection(1, 0), kind).holds_many_nodes
        return Growth((Addition(self.device_class, self.holds, racks),) * len(self.requirements.year_ends))

    @cached_property
    def _unchanged(self) -> ClusterTier:
        return self.tier(self.nothing.final, self.requirements.year_ends[-1])

    @cached_property
    def suffices(self) -> bool:
        """Whether the class will do as it is."""
        return bool(self.osds[-1].osds) and passes(self._unchanged)

    @property
    def unmet(self) -> list[str]:
        """Why it will not."""
        if not self.osds[-1].osds:
            return ["every node retires"]
        return [each.explanation for each in shortfalls(self._unchanged)]

    @cached_property
    def osds(self) -> list[Topology]:
        """In each year, those that the class has and that have not retired."""
        every, nodes = Topology.of(self.start.cluster).of_class(self.device_class), self.start.cluster.nodes
        names = np.repeat([group.name or "" for group in nodes], [group.count for group in nodes])[every.host]
        return [
            every.select(~np.isin(names, list(self.requirements.gone_by(end)))) for end in self.requirements.year_ends
        ]

    @cached_property
    def bays(self) -> int:
        return free_bays(self.as_it_is[-1].cluster.nodes, self.device_class)

    @cached_property
    def drives_for_bays(self) -> list[int]:
        """Positions in the catalog's table."""
        drives, allows = self.requirements.tables.drives, self.requirements.allows
        like = (at for at in drives.offered.tolist() if self.bays and drives.parts[at].media == self.media)
        return [at for at in like if all(allows(need, self.media, drives.parts[at].flash) for need, _ in self.holds)]

    @cached_property
    def upgrades(self) -> Upgrades:
        """The DIMM that is cheapest for its size among those up to 32 GiB, and the cheapest DB drive."""
        tables, ceph = self.requirements.tables, self.requirements.scenario.ceph
        size_bytes = tables.dimms["size_bytes"]
        dimm = min(
            tables.dimms.offered, key=lambda at: (size_bytes[at] > 32 * GIB, tables.dimms.price[at] / size_bytes[at])
        )
        db = min(log_drives(tables), key=tables.drives.price.__getitem__, default=None)
        shares = (practice.db_share(need, protection, ceph) for need, protection in self.holds)
        share = max(shares, default=floors.db_share("rbd", ceph))
        return Upgrades(ceph, tables.dimms.parts[dimm], None if db is None else tables.drives.parts[db].spec(1), share)

    @cached_property
    def _missing_domains(self) -> int:
        kind, needed, _ = self.domain
        return max(needed * self.requirements.sites - self.osds[-1].domains(kind), 0)

    def counts(self, steps: Array, kind: str) -> tuple[Array, Array]:
        """The drives and the nodes at steps of a ladder of a kind."""
        with_nodes = kind != DRIVES
        first, bay_steps = (
            self._missing_domains * with_nodes,
            int(np.searchsorted(_COUNTS, self.bays)) * (kind != NODES),
        )
        drives = np.minimum(_COUNTS[np.clip(steps - first, 0, bay_steps)], self.bays)
        return drives, np.minimum(steps, first) + _COUNTS[
            np.clip(steps - first - bay_steps, 0, len(_COUNTS) - 1)
        ] * with_nodes

    def top(self, kind: str) -> int:
        drives, nodes = self.counts(np.arange(2 * len(_COUNTS)), kind)
        return int(np.argmax(drives == self.bays if kind == DRIVES else nodes > MOST_NEW_NODES))

    @cached_property
    def media(self) -> str:
        """A SAS SSD's place may be taken by a SATA one."""
        drives, media = self.requirements.tables.drives, self.start.media[self.device_class]
        return (
            "sata_ssd"
            if media == "sas_ssd" and all(drives.parts[at].media != media for at in drives.offered)
            else media
        )

    @cached_property
    def nodes(self) -> Builds | None:
        """HDD nodes get DB drives where the old ones have them, or where a workload needs flash.

        Nodes that run virtual machines get memory for as many as their cores can run.
        """
        requirements, needs = self.requirements, [need for need, _ in self.holds]
        has_db = any(group.db_drives for group in self.start.cluster.nodes if self.device_class in group.classes)
        kinds = [kind for kind in compose(requirements, needs) if kind.media == self.media and not kind.has_flash]
        with_db = self.media == "hdd" and (has_db or any(map(practice.needs_flash, needs)))
        kind = min(kinds, key=lambda each: bool(each.db_media) != with_db, default=None)
        if kind is None:
            return None
        if self._runs_machines and (machines := requirements.scenario.virtual_machines):
            ceph = kept_for_ceph(kind, requirements, needs, True)
            cores = spare_of(kind.cores(requirements.tables), 0, ceph).cores
            wanted_bytes = np.minimum(
                cores * machines.memory() / max(machines.cores(), 1e-9), machines.memory(requirements.scenario.years)
            )
            wanted_bytes = (
                np.maximum(wanted_bytes, machines.largest.memory_bytes) + ceph.memory_bytes + HYPERVISOR_MEMORY_BYTES
            )
            kind = replace(kind, memory_bytes=np.where(kind.model == NONE, wanted_bytes, kind.memory_bytes))
        fitted = fitted_out(
            kind,
            requirements,
            needs,
            np.array([[requirements.protections_for(need).index(protection)] for need, protection in self.holds]),
            gateways=bool(self.start.cluster.gateways and self.start.cluster.gateways.per_node),
        )[0]
        fits_switches = fitted.public_port_bytes_per_s <= fastest_link(self.start)
        return fitted.take((fitted.per_chassis(requirements.tables) == 1) & fits_switches) or None

    @property
    def _runs_machines(self) -> bool:
        return any(need is self.requirements.host_need for need, _ in self.holds)

    @property
    def asks_for_speed(self) -> bool:
        """Whether a node's CPU, memory or links can change how many it takes."""
        loaded = any(need.ops_per_s or need.latency or need.metadata_ops for need, _ in self.holds)
        return loaded or self._runs_machines

    @cached_property
    def nodes_for_machines(self) -> Array:
        """For each build, the least new nodes that give the virtual machines what the existing ones do not."""
        assert self.nodes
        requirements, machines, years = (
            self.requirements,
            self.requirements.scenario.virtual_machines,
            self.requirements.scenario.years,
        )
        if not (machines and self._runs_machines):
            return np.zeros(len(self.nodes))
        staying = [group for group in self.start.nodes_after(years) if self.device_class in group.classes]
        lacking = (
            machines.cores(years) - sum(group.count * (group.cores or 0) for group in staying),
            machines.memory(years) - sum(group.count * (group.memory_bytes or 0) for group in staying),
        )
        spare = spare_of(
            self.nodes.cores(requirements.tables),
            self.nodes.memory_bytes,
            kept_for_ceph(self.nodes, requirements, (), False),
        )
        return (
            largest(max(amount, 1e-9) / np.maximum(each, 1e-9) for amount, each in zip(lacking, spare, strict=True))
            - 1e-6
        )

    @cached_property
    def node_loads(self) -> Array:
        """For each build, the load of the class at the end of the horizon in such nodes."""
        assert self.nodes
        loads = np.zeros((estimates.STATIONS.stop, len(self.nodes)))
        for need, protection in (each for each in self.holds if each[0].ops_per_s):
            pinned = need.model_copy(update={"protection": protection})
            own = estimates.needs_of(self.requirements, self.nodes, pinned, on_flash=False, dedicated=True, loaded=True)
            loads += own[0, estimates.STATIONS]
        return loads.max(axis=0) / MAX_UTILISATION

    @cached_property
    def shapes(self) -> Shapes:
        assert self.nodes
        return shapes_of(self.nodes, self.requirements.parts.listed, False)

    @cached_property
    def strongest(self) -> Array:
        """Of each shape, the build that takes the fewest nodes."""
        return self.shapes.first_by(self.nodes_for_machines, self.node_loads)
