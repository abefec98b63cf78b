"""Every fact about one plan, worked out once: what it holds, survives, delivers and costs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from sizing.capacity import Capacity, Failures, Loss, PoolCapacity, cluster_capacity, loss, losses, pool_loss_per_year
from sizing.capacity.arrays import Values
from sizing.capacity.metadata_servers import Ranks, ranks_for
from sizing.capacity.rules import DOMAINS
from sizing.cost import ClusterCost, UnitCosts, Unpriced, Usage, cost_cluster, unit_costs
from sizing.formulas import per_mb_per_s
from sizing.performance import (
    PRODUCTION_ALLOWANCE,
    Calibration,
    Forecast,
    Recovery,
    Wear,
    at_offered_rates,
    cluster_wear,
    load_calibration,
    predict_workloads,
)
from sizing.planning import risks
from sizing.planning.deliverable import PAPERS_IO_BYTES, SpeedPrice, ceiling_bytes_per_s
from sizing.planning.plan import Plan, hardware_of
from sizing.planning.pools import pools_of
from sizing.planning.rebuild import rebuild
from sizing.planning.sites import REFILL_S, Quorum, SiteLinks, without_a_site
from sizing.planning.virtual_machines import MACHINES_LOAD, cpu_load_with_machines
from sizing.spec.catalog import load_catalog
from sizing.spec.catalog.resolve import resolve
from sizing.spec.cluster import Cluster, Workload
from sizing.spec.errors import InputError
from sizing.spec.hardware import NodeGroup
from sizing.spec.units.display import (
    format_duration,
    format_io_size,
    format_money,
    plural,
)

if TYPE_CHECKING:
    from sizing.planning.option import Option


def drive_load(utilisation: Mapping[str, Values], device_class: str) -> Values:
    """How busy the drives of a class are. A cluster with one class calls them just `drives`."""
    return utilisation.get(f"{device_class} drives", utilisation.get("drives", 0.0))


@dataclass(frozen=True)
class Outage:
    """One failure of a pool, and how long all the data on its drives takes to heal. None where the pool does not."""

    loss: Loss
    recovery: Recovery | None


@dataclass(frozen=True)
class Claim:
    """What a workload survives: the least that any pool it needs does, in the smallest of their failure domains.

    `pool` names the weakest of them. A pool that serves no workload makes a claim for itself.
    """

    workload: str
    pool: str
    failure_domain: str
    failures: Failures

    @classmethod
    def of(cls, name: str, pools: Sequence[PoolCapacity]) -> "Claim":
        weakest = min(pools, key=_strength)
        least = Failures(*np.min([list(vars(pool.failures).values()) for pool in pools], axis=0).tolist())
        return cls(name, weakest.name, weakest.failure_domain, least)


def _strength(pool: PoolCapacity) -> tuple[int, ...]:
    return pool.placed, DOMAINS.index(pool.failure_domain), pool.failures.data_survives, pool.failures.io_continues


@dataclass(frozen=True, eq=False)
class Assessment:
    """Each fact is worked out when it is first asked for, and is for the end of the horizon unless its name says not.

    The workloads run `together` or each alone, with `domains_down`, and after an `allowance` for production.
    """

    plan: Plan
    calibration: Calibration
    together: bool = False
    domains_down: int = 0
    allowance: float = 0.0

    @property
    def option(self) -> "Option | None":
        """The same facts with the scenario that they answer. None for a cluster that was not sized."""
        return None

    @property
    def cluster(self) -> Cluster:
        return self.plan.final

    @property
    def nodes(self) -> int:
        return sum(group.count for group in self.cluster.nodes)

    @property
    def phased(self) -> bool:
        """Whether the cluster that is there after the first order is smaller than at the end."""
        return hardware_of(self.plan.years[0]) != hardware_of(self.cluster)

    @property
    def at_the_end(self) -> str:
        """What to say of a figure that the first order alone does not reach: ` after 5 years`, or nothing."""
        return f" after {format_duration(self.cluster.horizon_s, 3)}" * self.phased

    def money(self, amount: float) -> str:
        return format_money(amount, self.cluster.site.currency)

    @cached_property
    def capacity(self) -> Capacity:
        return cluster_capacity(self.cluster)

    @property
    def data_pools(self) -> list[PoolCapacity]:
        return [pool for pool in self.capacity.pools if pool.layout.pool.role == "data"]

    @property
    def usable_bytes(self) -> float:
        return self.capacity.usable_bytes

    @cached_property
    def usable_bytes_by_year(self) -> list[float]:
        """With the nodes that are in service in each year, shared between the pools as they are at the end."""
        sizes = {self.cluster.nodes: self.usable_bytes}
        for year in self.plan.years:
            if year.nodes not in sizes:
                sizes[year.nodes] = cluster_capacity(self.cluster.model_copy(update={"nodes": year.nodes})).usable_bytes
        return [sizes[year.nodes] for year in self.plan.years]

    @cached_property
    def claims(self) -> list[Claim]:
        needed = {each.name: [pool.name for pool in pools_of(self.cluster, each)] for each in self.cluster.workloads}
        served = {name for names in needed.values() for name in names}
        unused = [(pool.name, [pool.name]) for pool in self.data_pools if pool.name not in served]
        return [Claim.of(name, list(map(self.capacity.pool, names))) for name, names in (*needed.items(), *unused)]

    @property
    def telling_pools(self) -> list[PoolCapacity]:
        """The data pools, and any helper that is weaker than the data which it serves."""
        weakest = {claim.pool for claim in self.claims}
        return [pool for pool in self.capacity.pools if pool.layout.pool.role == "data" or pool.name in weakest]

    def _running(self, cluster: Cluster) -> tuple[Workload, ...]:
        """The workloads whose speed is predicted."""
        return cluster.workloads

    def _forecasts(self, cluster: Cluster, domains_down: int) -> list[Forecast]:
        cluster = cluster.model_copy(update={"workloads": self._running(cluster)})
        conditions: dict[str, Any] = {"together": self.together, "domains_down": domains_down}
        return predict_workloads(cluster, self.calibration, allowance=self.allowance, **conditions)

    @property
    def workloads(self) -> list[Forecast]:
        """In the state that was asked for."""
        return self._with_domains_down if self.domains_down else self.healthy

    @cached_property
    def healthy(self) -> list[Forecast]:
        return self._forecasts(self.cluster, 0)

    @property
    def lost_domains(self) -> int:
        """Those that are down in the degraded state."""
        return self.domains_down or self.cluster.survive.io

    @property
    def down(self) -> str:
        """`1 host down`."""
        domains = {self.cluster.pool_of(each).failure_domain for each in self.cluster.workloads}
        kind = (domains.pop() if len(domains) == 1 else None) or self.cluster.failure_domain
        return f"{plural(self.lost_domains, kind)} down"

    @cached_property
    def _with_domains_down(self) -> list[Forecast]:
        return self._forecasts(self.cluster, self.lost_domains)

    @property
    def degraded(self) -> list[Forecast]:
        """With `lost_domains` down and recovering. Empty where none may be lost, or too few would be left."""
        try:
            return self._with_domains_down if self.lost_domains else []
        except InputError:
            return []

    @cached_property
    def degraded_first_order(self) -> list[Forecast]:
        """As `degraded`, just before the next order. Empty where there is no next order."""
        return self._forecasts(self.plan.first_order, self.lost_domains) if self.phased else []

    @cached_property
    def without_a_site(self) -> list[Forecast]:
        """Empty for a cluster in one place, and for one whose I/O stops with a site."""
        if not (self.cluster.sites and self.outlasts_a_site):
            return []
        return self._forecasts(without_a_site(self.cluster, self.calibration), 0)

    @cached_property
    def outlasts_a_site(self) -> bool:
        """Whether every pool keeps its data and its I/O, and the monitors their quorum."""
        layouts = [pool.layout for pool in self.capacity.pools]
        if not (self.cluster.sites and all(each.fits for each in layouts)):
            return False
        return self.quorum.holds and all(loss(each, "site", 1, 0).io_continues for each in layouts)

    @property
    def quorum(self) -> Quorum:
        return Quorum.of(self.cluster)

    @property
    def refill_s(self) -> float:
        """The time in which the link between the sites is to fill one of them again."""
        return REFILL_S

    @cached_property
    def site_links(self) -> SiteLinks | None:
        return SiteLinks.of(self.cluster, self.capacity, self.refill_s) if self.cluster.sites else None

    @cached_property
    def ranks(self) -> Ranks | None:
        """The active metadata servers that the file systems need. None where there is no file system."""
        loads = [each for each in self.cluster.workloads if each.interface == "cephfs"]
        return ranks_for(loads) if loads else None

    @property
    def states(self) -> dict[str, list[Forecast]]:
        every = (("Healthy", self.healthy), (self.down, self.degraded), ("1 site lost", self.without_a_site))
        return {name: each for name, each in every if each}

    def workload(self, forecast: Forecast) -> Workload:
        return next(each for each in self.cluster.workloads if each.name == forecast.name)

    @cached_property
    def _priced(self) -> ClusterCost | Unpriced:
        return self._price()

    def _price(self) -> ClusterCost | Unpriced:
        plan, cluster = self.plan, self.cluster
        bought = {"nodes": tuple(each.group for each in plan.bought)}
        paid_for = dict.fromkeys(("gateways", "monitors", "metadata_servers") if plan.existing else ())
        link_bytes_per_s = float(self.site_links.link_bytes_per_s) if self.site_links else 0.0
        keys = (
            cluster.model_copy(update=bought | paid_for),
            load_catalog(cluster.catalog),
            self._usage(),
            plan.existing,
        )
        return cost_cluster(*keys, link_bytes_per_s=link_bytes_per_s)

    @property
    def priced(self) -> bool:
        """Whether every part is known and has a price."""
        return isinstance(self._priced, ClusterCost)

    @property
    def cost(self) -> ClusterCost:
        if isinstance(self._priced, Unpriced):
            raise InputError(self._priced.warnings[0])
        return self._priced

    def _usage(self) -> dict[int | str, Usage]:
        """Power is drawn at the workloads' offered rates. Without any, or beside existing nodes, a load is typical."""
        cluster, usage = self.cluster, dict[int | str, Usage]()
        old = {name for group in self.plan.existing.groups for name in group.classes} if self.plan.existing else set()
        offered = any(each.ops_per_s or each.iops == 0 for each in cluster.workloads)
        for position, (group, counts) in enumerate(self.plan.bought):
            usage[position] = Usage(counts)
            if offered and not old & group.classes:
                own = (w for w in self._running(cluster) if cluster.pool_of(w).device_class in (None, *group.classes))
                part = cluster.model_copy(update={"workloads": tuple(own)})
                busy = at_offered_rates(part, self.calibration, allowance=self.allowance).utilisation
                loads = [drive_load(busy, drives.crush_class) for drives in group.drives]
                loads += [busy.get("db drives", 0.0)] * len(group.db_drives)
                cpu_load = self._cpu_load(group, min(float(busy.get("cpu", 0)), 1))
                usage[position] = Usage(counts, cpu_load, [min(float(x), 1) for x in loads])
        for at in range(len(cluster.compute)):
            usage[f"compute[{at}]"] = Usage([year.compute[at].count for year in self.plan.years], MACHINES_LOAD)
        return usage

    @staticmethod
    def _cpu_load(group: NodeGroup, ceph_load: float) -> float:
        return float(cpu_load_with_machines(ceph_load, group.reserved.cores / group.cores if group.cores else 0))

    @property
    def stored_bytes_by_year(self) -> Sequence[float]:
        """User data, in the middle of each year."""
        return [sum(pool.stored_bytes for pool in self.data_pools)]

    @cached_property
    def unit_costs(self) -> UnitCosts:
        """Speed is what the workloads ask for together or, where they ask for none, the best that any one gets."""
        loads = self.cluster.workloads
        iops = sum(each.ops_per_s for each in loads) or max((each.iops.mid for each in self.workloads), default=0)
        asked_bytes_per_s = sum(each.ops_per_s * each.io_size_bytes for each in loads)
        return unit_costs(
            self.cost.costs,
            usable_bytes=self.usable_bytes_by_year,
            stored_bytes=self.stored_bytes_by_year,
            bytes_per_s=asked_bytes_per_s or max((each.bytes_per_s.mid for each in self.workloads), default=0),
            iops=iops,
        )

    def deliverable_bytes_per_s(self, io_bytes: int = PAPERS_IO_BYTES, reads: float = 1.0) -> float:
        """What the data pools could deliver to a block benchmark."""
        pools = [pool.layout.pool for pool in self.data_pools if pool.placed]
        return ceiling_bytes_per_s(self.cluster, pools, self.calibration, io_bytes, reads)

    @cached_property
    def speed_prices(self) -> list[SpeedPrice]:
        """For large reads and writes. An expansion has none, as it buys only a part of the cluster that delivers."""
        loads = {} if self.plan.existing else {"reads": 1, "writes": 0}
        rates = {name: self.deliverable_bytes_per_s(reads=reads) for name, reads in loads.items()}
        size, capex = format_io_size(PAPERS_IO_BYTES), self.cost.capex
        return [SpeedPrice(f"{size} {name}", x, float(per_mb_per_s(capex, x))) for name, x in rates.items() if x]

    @cached_property
    def rebuild(self) -> Callable[[str | None, str, int], Recovery | None]:
        """From a device class, and the kind and count of what it loses, how all the data on it is rebuilt."""

        @cache
        def of(device_class: str | None, kind: str, count: int) -> Recovery | None:
            pools = sorted(self.capacity.sharing(device_class), key=lambda pool: pool.layout.pool.role != "data")
            conditions = (self.calibration, self.allowance, pools[0].safe_bytes)
            return rebuild(self.cluster, [pool.layout for pool in pools], kind, count, *conditions)

        return of

    @cached_property
    def outages(self) -> Callable[[str], list[Outage]]:
        """From a pool's name, the failures that people ask about. Its drives are as full as stated, or as is safe."""

        @cache
        def of(pool_name: str) -> list[Outage]:
            pool = self.capacity.pool(pool_name)
            device_class = pool.layout.pool.device_class
            raw_bytes = sum(
                each.stored_bytes * each.layout.raw_per_user_byte for each in self.capacity.sharing(device_class)
            )
            lost = (
                losses(pool.layout, raw_bytes / pool.layout.raw_per_user_byte or pool.safe_bytes) if pool.placed else ()
            )
            return [
                Outage(each, self.rebuild(device_class, each.kind, each.count) if each.heals else None) for each in lost
            ]

        return of

    def loss_per_year(self, pool_name: str) -> float | None:
        """The yearly chance that independent drive failures lose some of a pool's data."""
        pool, site, outages = self.capacity.pool(pool_name), self.cluster.site, self.outages(pool_name)
        if not outages or outages[0].recovery is None:
            return None
        afr = site.hdd_failure_rate if pool.layout.hdd_share else site.flash_failure_rate
        return pool_loss_per_year(pool.layout, pool.pg_num, afr, outages[0].recovery.time_s.mid)

    @cached_property
    def wear(self) -> list[Wear]:
        """Under the offered rates, running for the site's `mean_load` of the time."""
        offered = any(each.ops_per_s for each in self.cluster.workloads)
        return cluster_wear(self.cluster, self.cluster.site.mean_load) if offered else []

    @cached_property
    def warnings(self) -> list[str]:
        said = (*risks.of_rebuilds(self), *risks.of_metadata_servers(self), *self.capacity.warnings)
        return [*self._risks(), *said, *risks.of_speed(self), *risks.of_wear(self), *self._priced.warnings]

    def _risks(self) -> Iterator[str]:
        """The warnings that come from the scenario which the cluster answers."""
        return iter(())

    def _optional_keys(self) -> dict[str, Any]:
        """The parts of the JSON that only some clusters have."""
        keys: dict[str, Any] = {}
        if self.site_links:
            keys["sites"] = self.site_links.to_dict() | {"outlasts_a_site": self.outlasts_a_site}
            keys["sites"] |= {
                "monitors": asdict(self.quorum),
                "without_a_site": [f.to_dict() for f in self.without_a_site],
            }
        if self.ranks:
            keys["metadata_servers"] = asdict(self.ranks) | {
                "count_range": self.ranks.count_range,
                "memory_bytes": self.ranks.memory_bytes,
            }
        return keys

    def _cost_dict(self) -> dict[str, Any] | None:
        if not self.priced:
            return None
        return self.cost.to_dict() | asdict(self.unit_costs) | {"deliverable": [x._asdict() for x in self.speed_prices]}

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `cephsizer predict`."""
        pools = [
            pool.to_dict()
            | {"outages": [_outage_dict(each) for each in self.outages(pool.name)]}
            | {"loss_per_year": self.loss_per_year(pool.name)}
            for pool in self.capacity.pools
        ]
        return {
            "version": 1,
            "name": self.cluster.name,
            "warnings": self.warnings,
            "conditions": {"together": self.together, "domains_down": self.domains_down, "allowance": self.allowance},
            "raw_bytes": self.capacity.raw_bytes,
            "pools": pools,
            "survives": [asdict(claim) for claim in self.claims],
            "workloads": [forecast.to_dict() for forecast in self.workloads],
            "cost": self._cost_dict(),
            "power_w": self.cost.power_w if self.priced else None,
            "racks": self.cost.racks if self.priced else None,
        } | self._optional_keys()


def _outage_dict(outage: Outage) -> dict[str, Any]:
    plain = {key: value.item() if isinstance(value, np.generic) else value for key, value in vars(outage.loss).items()}
    return plain | {"recovery_s": outage.recovery and asdict(outage.recovery.time_s)}


def predict(
    cluster: Cluster,
    *,
    together: bool = False,
    domains_down: int = 0,
    production: bool = False,
    calibration: Calibration | None = None,
) -> Assessment:
    """Predict a cluster. By default each workload runs alone, on a healthy, tuned and empty cluster.

    `together` runs them at once, `domains_down` takes failure domains out, as a rule the largest, and has the rest
    recover, and `production` applies the allowance from a lab to production.
    """
    assessment = Assessment(
        Plan.of(resolve(cluster, load_catalog(cluster.catalog))),
        calibration or load_calibration(),
        together=together,
        domains_down=domains_down,
        allowance=PRODUCTION_ALLOWANCE if production else 0.0,
    )
    assessment.warnings  # noqa: B018 - so that bad input raises here, and not when a part is first read
    return assessment
