"""What was found for each device class, put together as one plan and one option."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sizing.planning import services
from sizing.planning.constraints import shortfalls
from sizing.planning.describe import describe_purchases, describe_resource
from sizing.planning.option import Expansion, Option, TierCounts
from sizing.planning.order_of_work import moved_bytes, moves
from sizing.planning.plan import BoughtNodes, Plan
from sizing.planning.pools import with_helpers, workload_of
from sizing.planning.search.designs import Designs
from sizing.planning.search.expansion.class_search import ClassSearch
from sizing.planning.search.expansion.growth import BOTH, DRIVES, NODES, NOTHING, Growth, existing_nodes
from sizing.planning.search.to_plan import NewTiers, in_year, tier_counts
from sizing.planning.starting_cluster import StartingCluster
from sizing.planning.virtual_machines import with_reservations
from sizing.spec.cluster import Cluster
from sizing.spec.hardware import NodeGroup


@dataclass(frozen=True)
class Assembly:
    """The growth of each class, and any new tiers with whether they get switches, as one option."""

    start: StartingCluster
    growths: tuple[Growth, ...]
    new: tuple[Designs, bool] | None

    @cached_property
    def _tiers(self) -> NewTiers | None:
        return self.new and NewTiers(self.new[0], self.start.media, 1 + (len(self.growths) + 1) * self.new[1])

    @cached_property
    def plan(self) -> Plan:
        start, tiers, order = self.start, self._tiers, [need.name for need in self.start.requirements.needs]
        years = []
        for year, end in enumerate(start.requirements.year_ends):
            cluster = start.with_additions([each.years[year] for each in self.growths], end)
            pools = (*cluster.pools, *(tiers.pools(end) if tiers else ()))
            keys: dict[str, Any] = {
                "nodes": (*cluster.nodes, *in_year(tiers.bought if tiers else (), year)),
                "pools": tuple(
                    sorted(pools, key=lambda pool: order.index(pool.name) if pool.name in order else len(order))
                ),
                "workloads": tuple(workload_of(need, end) for need in start.requirements.needs),
            }
            keys |= tiers.services(year) if tiers else {}
            keys |= self._metadata_servers(end)
            years.append(
                with_helpers(cluster.model_copy(update=keys), tiers.flash_for, start.pools)
                if tiers
                else cluster.model_copy(update=keys)
            )
            years[-1] = with_reservations(start.requirements, years[-1], end)
        bought = [
            BoughtNodes(
                _as_in(years[-1], node).model_copy(update={"count": each.final.nodes, "pod": each.pod(start, at)}),
                tuple(y.nodes for y in each.years),
            )
            for at, each in enumerate(self.growths, 1)
            if (node := each.final.node) and each.final.nodes
        ]
        bought += [each._replace(group=_as_in(years[-1], each.group)) for each in (tiers.bought if tiers else ())]
        return Plan(tuple(years), tuple(bought), existing_nodes(start, self.growths), start.cluster)

    def _metadata_servers(self, years: float) -> dict[str, Any]:
        """Those that the workloads need, where the cluster has fewer."""
        requirements, there = self.start.requirements, self.start.cluster.metadata_servers
        keys = services.metadata_server_keys(requirements, [requirements.needs], years)
        return {} if there and keys and there.active >= keys["metadata_servers"].active else keys

    @property
    def option(self) -> Option:
        plan, requirements = self.plan, self.start.requirements
        drives, nodes = sum(each.final.drives for each in self.growths), sum(each.group.count for each in plan.bought)
        kind = BOTH if drives and nodes else DRIVES if drives else NODES if nodes else NOTHING
        held = []
        for final in (each.final for each in self.growths if each.final.holds):
            protections = dict.fromkeys(str(protection) for _, protection in final.holds)
            held.append(f"{' and '.join(protections)} on {describe_resource(final.device_class)}")
        family = " and ".join(dict.fromkeys([*held, *([self.new[0].family] if self.new else [])]))
        return Option.of(
            plan,
            requirements,
            labels=("keep as it is" if kind == NOTHING else f"add {kind}",),
            family=family,
            count_tiers=self._binding,
            expansion=Expansion(
                kind,
                describe_purchases(plan, -1) or "Nothing: the cluster meets the scenario as it is",
                drives,
                nodes,
                sum(map(moved_bytes, moves(plan, requirements))),
            ),
        )

    def _binding(self) -> list[TierCounts]:
        """What fails in each class with one node or drive fewer, and what sets the count of each new tier."""
        names = [next(iter(each.counts)) for each in tier_counts(self.new[0])] if self.new else []
        for at, (growth, final) in enumerate((each, each.final) for each in self.growths):
            if final.drives or final.nodes:
                fewer = replace(final, drives=final.drives - (not final.nodes), nodes=max(final.nodes - 1, 0))
                search = ClassSearch(self.start, self.growths[:at], growth.final.device_class, final.holds)
                empty = not (fewer.nodes or search.osds[-1].osds)
                unmet = [] if empty else shortfalls(search.tier(fewer, self.start.requirements.year_ends[-1]))
                names += [each.name for each in unmet[:1]] or ["capacity"]
        nodes = sum(group.count for group in self.plan.final.nodes)
        return [TierCounts("", nodes, dict.fromkeys(names or ["the existing hardware"], nodes))]


def _as_in(cluster: Cluster, node: NodeGroup) -> NodeGroup:
    """A node that is bought, with what it keeps for virtual machines in a cluster."""
    there = next(group for group in reversed(cluster.nodes) if group.drives == node.drives)
    return node.model_copy(update={"reserved": there.reserved}) if there.reserved != node.reserved else node
