"""An assessment of a plan that meets a scenario, and why it is the size that it is."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from sizing.cost import CloudComparison, ClusterCost, Unpriced, compare_cloud
from sizing.performance.demands.gateways import GATEWAY_CPU
from sizing.planning import risks
from sizing.planning.assessment import Assessment
from sizing.planning.constraints import Shortfall, shortfalls
from sizing.planning.constraints.capacity import CAPACITY
from sizing.planning.constraints.domains import DOMAINS
from sizing.planning.constraints.small_io import writes_small_blocks
from sizing.planning.describe import describe_cluster
from sizing.planning.mirror import Wan
from sizing.planning.order_of_work import Step, late, steps
from sizing.planning.plan import Plan
from sizing.planning.requirements import Requirements
from sizing.planning.services import GATEWAY_UTILISATION
from sizing.planning.tier import ClusterTier
from sizing.planning.virtual_machines import MachineFit, with_reservations
from sizing.spec.catalog.cloud_prices import aws_prices
from sizing.spec.cluster import Cluster, Workload
from sizing.spec.units.display import format_bytes, format_duration, format_link, format_percent

if TYPE_CHECKING:
    from sizing.planning.search.designs import Designs

REPLACE = "replace"


@dataclass(frozen=True)
class TierCounts:
    """The nodes that each constraint alone would take in one tier, the most first. A lone tier has no name.

    `first_step` is the count that a chassis in every site makes, where there are several.
    """

    tier: str
    nodes: int
    counts: dict[str, int]
    first_step: int = 0

    @property
    def telling(self) -> dict[str, int]:
        """A load that the first step meets has set nothing."""
        return {name: n for name, n in self.counts.items() if n > self.first_step or name in (CAPACITY, DOMAINS)}

    def named(self, constraint: str) -> str:
        return f"{self.tier}: {constraint}" if self.tier else constraint


@dataclass(frozen=True)
class Expansion:
    """`kind` is `nothing`, `drives`, `nodes`, `drives and nodes` or `replace`. `drives` go into free bays.

    `moved_bytes` is the least raw data that is rebalanced over all purchases or, for a replacement, the user data
    that is copied across.
    """

    kind: str
    summary: str
    drives: int
    nodes: int
    moved_bytes: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Option(Assessment):
    """`labels` say what it is best at, and `family` how it protects and stores the data.

    `design` is the row of the search that a new cluster came from. `gain` says in what it is sturdier or simpler
    than a recommendation of much the same cost.

    Its workloads run together at the load that is asked for, after the scenario's allowance for production.
    """

    requirements: Requirements
    labels: tuple[str, ...]
    family: str
    count_tiers: Callable[[], Sequence[TierCounts]] = field(repr=False)
    expansion: Expansion | None = None
    gain: str = ""
    design: "Designs | None" = field(default=None, repr=False)

    @classmethod
    def of(cls, plan: Plan, requirements: Requirements, **keys: Any) -> Self:
        conditions: dict[str, Any] = {"together": True, "allowance": requirements.allowance}
        return cls(plan, requirements.calibration, requirements=requirements, **conditions, **keys)

    @property
    def option(self) -> Self:
        return self

    @property
    def summary(self) -> str:
        if not self.expansion:
            own = describe_cluster(self.cluster)
        else:
            moved = self.expansion.moved_bytes
            own = self.expansion.summary + f" ({format_bytes(moved)} of data moves)" * bool(moved)
        return f"{own}; and for the mirror, {self.mirror.summary}" if self.mirror else own

    @cached_property
    def needed(self) -> Sequence[TierCounts]:
        """What sets each tier's own count, the largest tier first."""
        return self.count_tiers()

    @property
    def nodes_by_constraint(self) -> dict[str, int]:
        """The OSD nodes that each constraint alone would take, with the other tiers as they are. The most is first."""
        counts = {t.named(name): self.nodes - t.nodes + n for t in self.needed for name, n in t.counts.items()}
        return dict(sorted(counts.items(), key=lambda item: -item[1]))

    @property
    def binding(self) -> str:
        return next(iter(self.nodes_by_constraint))

    @property
    def totals(self) -> dict[str, float]:
        """The figures that limits bound."""
        return {name: getattr(self.cost, name) for name in ("tco", "capex", "racks", "power_w")} | {"nodes": self.nodes}

    def shortfalls(self, cluster: Cluster) -> list[Shortfall]:
        """How other nodes with the same pools and workloads would fail the scenario at the end of the horizon."""
        years = self.requirements.scenario.years
        return shortfalls(ClusterTier(self.requirements, with_reservations(self.requirements, cluster, years), years))

    @cached_property
    def stored_bytes_by_year(self) -> list[float]:
        ends, needs = self.requirements.year_ends, self.requirements.needs
        kept_bytes = sum(pool.stored_bytes for pool in self.data_pools if all(n.name != pool.name for n in needs))
        middles = [(start + end) / 2 for start, end in zip((0, *ends), ends, strict=False)]
        return [kept_bytes + sum(need.stored_bytes(time) for need in needs) for time in middles]

    @cached_property
    def cloud(self) -> CloudComparison:
        """A workload that is mirrored is rented twice."""
        scenario = self.requirements.scenario
        copies = self.mirror.requirements.needs if self.mirror else ()
        copies = tuple(each.model_copy(update={"name": f"{each.name} (mirror)"}) for each in copies)
        return compare_cloud((*scenario.workloads, *copies), self.cost.costs, aws_prices(), scenario.compare)

    @cached_property
    def mirror(self) -> "Option | None":
        """The second cluster, which `cost` includes."""
        return self.requirements.mirror.option() if self.requirements.mirror else None

    @cached_property
    def wan(self) -> Wan | None:
        scenario = self.requirements.scenario
        return Wan.of(scenario.workloads, scenario.years, scenario.site.mean_load) if self.mirror else None

    @property
    def sync_gateways(self) -> int:
        """The gateways that an S3 mirror keeps busy at its own end. They are among those of its cluster."""
        busy = (
            max((each.utilisation.get(GATEWAY_CPU, 0) for each in self.mirror.healthy), default=0) if self.mirror else 0
        )
        if not (self.mirror and busy):
            return 0
        own = ((group.count, self.mirror.cluster.gateways_on(group)) for group in self.mirror.cluster.nodes)
        return math.ceil(
            busy * sum(each.count or nodes * (each.per_node or 0) for nodes, each in own if each) / GATEWAY_UTILISATION
        )

    @cached_property
    def _priced(self) -> ClusterCost | Unpriced:
        if isinstance(own := self._price(), Unpriced):
            return own
        if factors := dict(self.requirements.parts.factors):
            own = replace(own, costs=own.scaled(**factors))
        return own.with_mirror(self.mirror.cost) if self.mirror else own

    @property
    def refill_s(self) -> float:
        return self.requirements.scenario.limits.max_rebuild_s or super().refill_s

    @cached_property
    def machines(self) -> MachineFit | None:
        """What the virtual machines need at the end of the horizon, and what they have."""
        return MachineFit.of(self.requirements, self.cluster)

    @cached_property
    def steps(self) -> list[Step]:
        """The order of work on a cluster that exists. Empty for a new one."""
        return steps(self.plan, self.requirements) if self.plan.start else []

    def _running(self, cluster: Cluster) -> tuple[Workload, ...]:
        return tuple(each for each in cluster.workloads if each.ops_per_s)

    @property
    def headroom(self) -> float | None:
        """The factor by which every load could grow on the healthy cluster. None where no load is stated."""
        return 1 / max(max(each.utilisation.values()) for each in self.healthy) if self.healthy else None

    def _risks(self) -> Iterator[str]:
        forecasts = {each.name: each for each in self.healthy}
        for need, workload in zip(self.requirements.needs, self.cluster.workloads, strict=True):
            label, protection = f"Workload '{need.name}'", self.cluster.pool_of(workload).protection
            tails = [name for name in (need.latency.limits_s if need.latency else ()) if name != "mean"]
            if not need.ops_per_s:
                yield f"{label} states no IOPS or throughput, so it is sized for capacity alone."
            if tails and not (need.name in forecasts and forecasts[need.name].tail_latency_s):
                yield (
                    f"{label}: its {' and '.join(tails)} latency is unknown, as no evidence covers such a cluster. It "
                    "is sized as if its tail were as short as replicated NVMe's. Measure it before you promise it."
                )
            if protection.erasure and writes_small_blocks(need):
                yield f"{label}: small random writes on {protection} rest on little evidence. Measure them first."
            if need.interface == "cephfs" and not (need.metadata_ops and need.object_count()):
                missing = " or ".join(
                    ["files"] * (not need.object_count()) + ["metadata operations"] * (not need.metadata_ops)
                )
                yield f"{label} states no count of {missing}, so its metadata servers may be too few or too small."
            if need.provisioned_bytes and need.provisioned_bytes > (safe := self.capacity.pool(need.name).safe_bytes):
                yield (
                    f"{label}: its thin disks promise {format_bytes(need.provisioned_bytes)}, and its pool safely "
                    f"holds {format_bytes(safe)}. Watch how full they get."
                )
        yield from self._service_risks()
        if self.mirror:
            said = self.capacity.warnings
            own = (*risks.of_rebuilds(self.mirror), *self.mirror.capacity.warnings, *risks.of_wear(self.mirror))
            yield from (f"In the mirror: {text[0].lower()}{text[1:]}" for text in own if text not in said)
        if self.expansion and self.expansion.drives:
            yield "Nodes that get drives are taken to have room for the memory and DB drives that go with them."
        if self.plan.existing:
            yield "An expansion takes pg_num to be raised with the OSDs, and buys no monitors."
        if self.plan.existing and any(each.group.pod == 1 for each in self.plan.bought):
            yield "The switches are taken to be 48-port pairs with ports free. Set site.buy_switches to price more."
        if self.requirements.scenario.hyperconverged:
            yield "The cost includes the cores and memory that are kept for virtual machines."
        if (share := self.cost.costs.estimated_share) > 0.1:
            yield f"{format_percent(float(share), 2)} of the cost rests on estimates. Use your own price list to quote."

    def _service_risks(self) -> Iterator[str]:
        if self.ranks and self.ranks.ops_per_s:
            fewest, most = self.ranks.count_range
            yield (
                f"Published clusters differ widely in what a metadata server does: these operations could take from "
                f"{fewest} to {most} active ones, and {self.ranks.count} are planned. Measure the real mix."
            )
        if self.wan and self.wan.link_bytes_per_s < self.wan.write_bytes_per_s:
            lag = "lags while the writes peak" if self.wan.seed_s else "never catches up"
            yield f"The mirror's link is under the {format_link(self.wan.write_bytes_per_s)} of writes, so it {lag}."
        for step, ends_s in late(self.steps) if self.requirements.scenario.retire else ():
            yield f"Draining {' and '.join(step.groups)} would end after {format_duration(ends_s)}: too late."

    def _optional_keys(self) -> dict[str, Any]:
        keys = super()._optional_keys()
        if self.expansion:
            keys["expansion"] = asdict(self.expansion) | {"steps": [asdict(step) for step in self.steps]}
        if self.machines:
            keys["virtual_machines"] = asdict(self.machines)
        if (mirror := self.mirror) and self.wan:
            own = {"design": mirror.family, "summary": mirror.summary, "nodes": mirror.nodes, "binding": mirror.binding}
            keys["mirror"] = (
                own
                | {"tco": mirror.cost.tco, "sync_gateways": self.sync_gateways, "cluster": mirror.cluster.to_dict()}
                | self.wan.to_dict()
            )
        return keys

    def to_dict(self) -> dict[str, Any]:
        """An option in the JSON of `cephsizer size`. All but `first_order` and `purchases` is for the horizon's end."""
        first = self.plan.first_order
        return {
            "labels": list(self.labels),
            "design": self.family,
            "summary": self.summary,
            "nodes": self.nodes,
            "binding": self.binding,
            "nodes_by_constraint": self.nodes_by_constraint,
            "purchases": [asdict(purchase) for purchase in self.cost.purchases],
            "cost": self._cost_dict(),
            "cloud": self.cloud.to_dict(),
            "power_w": self.cost.power_w,
            "racks": self.cost.racks,
            "usable_bytes": round(self.usable_bytes),
            "headroom": self.headroom,
            "survives": [asdict(claim) for claim in self.claims],
            "healthy": [forecast.to_dict() for forecast in self.healthy],
            "degraded": [forecast.to_dict() for forecast in self.degraded or self.healthy],
            "materials": [asdict(material) for material in self.cost.materials],
            "warnings": self.warnings,
            "cluster": self.cluster.to_dict(),
            "first_order": {
                "nodes": sum(group.count for group in first.nodes),
                "usable_bytes": round(self.usable_bytes_by_year[0]),
                "power_w": float(self.cost.costs.yearly_wall_w[0]),
                "cluster": first.to_dict(),
            },
        } | self._optional_keys()
