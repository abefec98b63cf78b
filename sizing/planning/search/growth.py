"""One device class of a cluster that exists: what it could be given, the least that it needs, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

import numpy as np

from sizing.capacity import Topology, floors
from sizing.capacity.arrays import Array, Values, largest
from sizing.capacity.rules import DOMAINS, Rule
from sizing.cost import costs, tables
from sizing.cost.existing_nodes import AddedDrives, AddedParts, ExistingNodes
from sizing.cost.servers import TYPICAL_LOAD
from sizing.planning import practice
from sizing.planning.additions import Addition, Upgrades, free_bays
from sizing.planning.constraints import passes, shortfalls, within_limits
from sizing.planning.constraints.load import MAX_UTILISATION
from sizing.planning.requirements import Requirements
from sizing.planning.search import estimates
from sizing.planning.search.builds import NONE, PORTS_PER_NETWORK, Builds
from sizing.planning.search.compose import compose, fitted_out, kept_for_ceph, log_drives
from sizing.planning.search.designs import Figures
from sizing.planning.search.load_bound import LoadBound
from sizing.planning.search.prices import mirror_total
from sizing.planning.search.shapes import Shapes, shapes_of
from sizing.planning.solver import NEVER, least_passing
from sizing.planning.starting_cluster import StartingCluster
from sizing.planning.tier import ClusterTier, PoolState
from sizing.planning.virtual_machines import HYPERVISOR_MEMORY_BYTES, spare_of
from sizing.spec.need import Need
from sizing.spec.protection import Protection
from sizing.spec.units.quantities import GIB, YEAR_S

NOTHING, DRIVES, NODES, BOTH = "nothing", "drives", "nodes", "drives and nodes"
KINDS = (DRIVES, NODES, BOTH)
MOST_NEW_NODES = 2000
_PORTS_IN_A_PAIR = 96

_COUNTS = np.unique(np.append(np.arange(60), 60 * 1.02 ** np.arange(500)).astype(int))
"""The counts of drives or nodes that are tried: each up to 60, and then 2% apart."""

_BEST_FILL = 0.975
"""The balancer leaves the fullest of many OSDs some 4% over its share."""


@dataclass(frozen=True, eq=False)
class Growth:
    """One class's addition in each year. `builds` has the node that it buys, or a row for each that it might."""

    years: tuple[Addition, ...]
    builds: Builds | None = None

    @property
    def final(self) -> Addition:
        return self.years[-1]

    def pod(self, start: StartingCluster, position: int) -> int:
        return 1 + position * own_switches(start, self.final.nodes)


def _switch_ports(start: StartingCluster) -> tuple[float, int]:
    """The rate of the existing switches' ports, and how many more nodes they take.

    Each site is taken to have the fewest pairs of 48-port leaves that hold its nodes, as fast as the fastest of them.
    """
    links = [
        (g.count, [x for x in (g.network.public, g.network.cluster) if x]) for g in start.cluster.nodes if g.network
    ]
    rate = max((link.port_bytes_per_s for _, own in links for link in own), default=np.inf)
    each = max((sum(link.ports for link in own) for _, own in links), default=PORTS_PER_NETWORK)
    in_a_pair, nodes = (
        max(_PORTS_IN_A_PAIR // each, 1) * start.requirements.sites,
        sum(g.count for g in start.cluster.nodes),
    )
    return rate, -nodes % in_a_pair


def free_ports(start: StartingCluster) -> int:
    """The nodes that the existing switches still take."""
    return _switch_ports(start)[1]


def own_switches(start: StartingCluster, nodes: int) -> bool:
    """Unless the site says, new nodes get switches where the old ones have too few ports, or too slow ones."""
    site, (rate, room) = start.cluster.site, _switch_ports(start)
    too_slow = rate < min(practice.link_rates(start.requirements.scenario.limits))
    return site.buy_switches and ("buy_switches" in site.model_fields_set or nodes > room or too_slow)


def fastest_link(start: StartingCluster) -> float:
    """New nodes that may go on the existing switches have no faster ports than those."""
    told = "buy_switches" in start.cluster.site.model_fields_set
    return np.inf if told or own_switches(start, 1) else _switch_ports(start)[0]


def existing_nodes(start: StartingCluster, growths: Sequence[Growth]) -> ExistingNodes:
    added, upgrades = [], []
    for growth in growths:
        if (final := growth.final).drive and final.drives and final.upgrades:
            added.append(AddedDrives(final.drive, tuple(year.drives for year in growth.years)))
            dimms, dbs = zip(*(year.upgrades_for(start.cluster.nodes) for year in growth.years), strict=True)
            upgrades += [AddedParts("dimms", final.upgrades.dimm.id, dimms)] * any(dimms)
            upgrades += [AddedParts("drives", str(db.part), dbs) for db in [final.upgrades.db] if db and any(dbs)]
    ends, retire = start.requirements.year_ends, start.requirements.scenario.retire
    running = {name: tuple(time_s > year * YEAR_S for year in range(len(ends))) for name, time_s in retire}
    return ExistingNodes(start.cluster.nodes, tuple(added), tuple(upgrades), running)


def totals(start: StartingCluster, growths: Sequence[Growth]) -> Figures:
    """Of the whole cluster and any mirror, with a row for each of the last growth's builds."""
    requirements, scenario, existing = start.requirements, start.requirements.scenario, existing_nodes(start, growths)
    groups = existing.servers(tables(requirements.catalog, scenario.site), scenario.ceph, start.cluster.site_names)
    for position, growth in enumerate(growths, 1):
        if growth.builds and growth.final.nodes:
            counts = np.array([[year.nodes] for year in growth.years])
            servers = growth.builds.servers(counts, requirements.parts.models, TYPICAL_LOAD, [TYPICAL_LOAD] * 3)
            runs_vms = any(need is requirements.host_need for need, _ in growth.final.holds) or bool(
                scenario.hyperconverged
            )
            groups.append(replace(servers, pod=growth.pod(start, position), runs_vms=runs_vms))
    loose = existing.lots(requirements.tables, scenario.site, len(groups[-1].shape))
    owned = costs(groups, requirements.tables, scenario.site, scenario.horizon_s, loose, sites=requirements.sites)
    nodes = sum(group.count for group in start.nodes_after(scenario.years)) + sum(each.final.nodes for each in growths)
    names = ("tco", "capex", "power_w", "racks")
    found = {name: np.atleast_1d(getattr(owned, name)) + mirror_total(requirements, name) for name in names}
    return found | {"nodes": np.array([nodes])}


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
    def _as_it_is(self) -> list[ClusterTier]:
        """In each year, if nothing were bought for the class and none of its nodes retired."""
        tiers = []
        for year, end in enumerate(self.requirements.year_ends):
            additions = [*(each.years[year] for each in self.before), Addition(self.device_class, self.holds)]
            tiers.append(ClusterTier(self.requirements, self.start.with_additions(additions, end, retiring=False), end))
        return tiers

    @cached_property
    def domain(self) -> tuple[str, int, int]:
        """The largest kind of failure domain of the class's pools, how many a site needs, and the narrowest pool."""
        heal, pools = self.requirements.survive.heal, self._own_pools(self._as_it_is[-1])
        kind = max(("host", *(pool.domain for pool in pools)), key=DOMAINS.index)
        needed = [int(pool.width) + heal * (not pool.kept) for pool in pools if pool.domain == kind]
        return (
            kind,
            max(needed, default=0),
            min((int(p.width) if p.domain == kind else 1 for p in pools if p.stored_bytes), default=1),
        )

    def _own_pools(self, tier: ClusterTier) -> list[PoolState]:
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
        return free_bays(self._as_it_is[-1].cluster.nodes, self.device_class)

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

    @cached_property
    def _load_bound(self) -> LoadBound | None:
        """None where a node's share does not follow its weight, or where a calibration is for some hardware alone."""
        requirements, loaded = self.requirements, [each for each in self.holds if each[0].ops_per_s]
        domains = {self.start.pool_for(*each, self.device_class, 0).failure_domain for each in loaded}
        by_weight = domains in ({"host"}, {"rack"}) and all(each.pieces_per_domain == 1 for _, each in loaded)
        if not by_weight or requirements.sites > 1 or requirements.calibration.hardware:
            return None
        return LoadBound(self.start, self.device_class, loaded, self.nothing.final.racks * (domains == {"rack"}))

    def least_steps(self, kind: str, part: Array, shape: Array) -> Array:
        """`[year, row]` for rows of a drive for the bays and a shape of node: no fewer steps can meet the need."""
        requirements, ends = self.requirements, self.requirements.year_ends
        builds = self.nodes.take(self.strongest[shape]) if self.nodes and kind != DRIVES else None
        node_bytes = builds.raw_bytes(requirements.tables) if builds else np.zeros(len(shape))
        steps = self._steps_for_space(kind, requirements.tables.drives["size_bytes"][part], node_bytes)
        every = np.arange(self.top(kind) + 1)[:, None]
        drives, nodes = self.counts(every, kind)
        if kind == BOTH:  # Short of its first node, such a ladder is that of the drives alone.
            steps[-1] = np.maximum(steps[-1], np.argmax(nodes > 0))
        if not (bound := self._load_bound):
            return steps
        pressure = bound.pressure(None if kind == NODES else part, builds, drives, nodes)
        growth = max(need.load_growth for need, _ in bound.loaded)
        for year, end in enumerate(ends):
            share = (1 + growth) ** (end - ends[-1]) * (requirements.gone_by(end) == requirements.gone_by(ends[-1]))
            passing = (pressure * share <= 1) & (every >= steps[: year + 1].max(axis=0))
            steps[year] = np.where(passing.any(axis=0), passing.argmax(axis=0), NEVER)
        return steps

    def _steps_for_space(self, kind: str, drive_bytes: Array, node_bytes: Array) -> Array:
        """Below these, not even the best placement has the failure domains and the room."""
        (domain, in_a_site, width), survive = self.domain, self.requirements.survive
        needed, adds_domains = in_a_site * self.requirements.sites, not self.nothing.final.racks

        def fill(raw_bytes: Values, osds: Topology, rows: Array, steps: Array) -> Array:
            old, (drives, nodes) = np.sort(osds.units(domain).size_bytes)[::-1], self.counts(steps, kind)
            total = old.sum() + drives * drive_bytes[rows] + nodes * node_bytes[rows]
            domains = len(old) + (nodes if adds_domains else np.minimum(nodes, max(needed - len(old), 0)))
            lost = np.clip(domains - max(needed - survive.heal, width), 0, survive.heal) if self.holds else 0 * domains
            places = np.arange(survive.heal + width)[:, None]
            sizes = np.vstack(
                [np.outer(old[: len(places)], np.ones(len(rows))), (places < nodes * adds_domains) * node_bytes[rows]]
            )
            largest = np.vstack([0 * total, np.cumsum(np.sort(sizes, axis=0)[::-1][: len(places)], axis=0)])
            left = [
                total - np.maximum(largest[lost + j, np.arange(len(rows))], (lost + j) * total / np.maximum(domains, 1))
                for j in range(width)
            ]
            many = _BEST_FILL if osds.osds >= 4 * width else 1
            bound = np.min([left[0] * many, *(left[j] * width / (width - j) for j in range(1, width))], axis=0)
            return raw_bytes / np.maximum(bound * (domains >= needed) * self.start.cluster.ceph.nearfull, 1e-9)

        low, high, yearly = np.zeros(len(node_bytes), int), np.full(len(node_bytes), self.top(kind)), []
        for tier, osds in zip(self._as_it_is, self.osds, strict=True):
            raw_bytes = max(sum(pool.raw_bytes for pool in self._own_pools(tier)), 1)
            low = least_passing(partial(fill, raw_bytes, osds), low, high, np.full(len(low), -10))
            yearly.append(low)
        return np.array(yearly)

    @cached_property
    def _totals_as_it_is(self) -> Figures:
        return totals(self.start, [*self.before, self.nothing])

    def least_tco(self, kind: str, steps: Array, per_drive: Values, per_node: Figures) -> Array:
        """At `steps[year, row]`, from the least that a drive costs, and that a node adds to each total in each year.

        It is infinite where even those pass the limits.
        """
        (in_bays, bought), least = self.counts(steps, kind), dict(self._totals_as_it_is)
        for name in ("tco", "capex", "power_w", "nodes"):
            least[name] = least[name] + (per_node[name] * bought).sum(axis=0)
            least[name] = least[name] + in_bays[-1] * per_drive * (name in ("tco", "capex"))
        return np.where(within_limits(self.requirements, least), least["tco"], np.inf)
