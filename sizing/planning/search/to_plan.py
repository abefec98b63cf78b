"""One row of the search as a plan, whose clusters spell out their parts and have a pool for each workload."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from sizing.planning import services
from sizing.planning.constraints import capacity
from sizing.planning.constraints.capacity import CAPACITY
from sizing.planning.constraints.domains import DOMAINS
from sizing.planning.option import Option, TierCounts
from sizing.planning.plan import BoughtNodes, Plan
from sizing.planning.pools import data_pool, with_helpers, workload_of
from sizing.planning.requirements import Requirements
from sizing.planning.search.builds import FLASH, NONE, Builds
from sizing.planning.search.candidates import Candidates, OneInEachRack
from sizing.planning.search.designs import Designs, Sized
from sizing.planning.solver import binding, steps_by_constraint
from sizing.planning.virtual_machines import with_reservations
from sizing.spec.catalog.resolve import resolve_server
from sizing.spec.cluster import Cluster, Pool
from sizing.spec.hardware import Gateways, Link, NodeGroup


def node_group(requirements: Requirements, builds: Builds, classes: dict[str, str]) -> NodeGroup:
    """One node of the first row. `classes` has the device class of each of its media."""
    tables, row = requirements.tables, {name: column[0] for name, column in builds.columns.items()}

    def drives(part: str, count: str) -> list[Any]:
        return [tables.drives.parts[row[part]].spec(int(row[count]))] if row[count] else []

    keys: dict[str, Any] = {"reserved": requirements.scenario.hyperconverged}
    if row["model"] != NONE:
        keys["part"] = requirements.parts.models[row["model"]].name
    else:
        links = {
            name: Link(row[f"{name}_port_bytes_per_s"], int(row[f"{name}_ports"])) for name in ("public", "cluster")
        }
        data = drives("drive", "drives")[0].model_copy(update={"osds": int(row["osds"])})
        keys |= {
            "chassis": tables.chassis.parts[row["chassis"]].id,
            "cpu": tables.cpus.parts[row["cpu"]].spec(int(row["sockets"])),
            "memory": f"{row['memory_bytes']:.0f} B",
            "drives": [data, *drives("flash", "flashes")],
            "db_drives": drives("db", "dbs") or None,
            "network": {name: link for name, link in links.items() if link.ports},
        }
    group = resolve_server(NodeGroup.model_validate(keys), requirements.catalog)
    return group.model_copy(update={"drives": tuple(each.in_class(classes[str(each.media)]) for each in group.drives)})


def _gateways(tier: Sized) -> Gateways | None:
    own, requirements = tier.candidates, tier.candidates.requirements
    if own.gateway_hosts:
        return services.service_host(requirements, int(own.gateway_hosts.count))
    cores = own.builds.cores(requirements.tables)
    serves_s3 = any(need.interface == "s3" for need in own.needs)
    return Gateways(per_node=int(services.gateways_per_node(requirements, cores)[0])) if serves_s3 else None


def _suffixes(tiers: Sequence[str], taken: Collection[str]) -> list[str]:
    """What tells the tiers' device classes apart: their names as plain words or, where those will not do, numbers."""
    words = ["_".join(re.findall("[a-z0-9]+", name.lower()[:30])) for name in tiers]
    distinct = all(words) and len(set(words)) == len(words) and not any(name.endswith(tuple(words)) for name in taken)
    return words if distinct else [str(at) for at, _ in enumerate(tiers, 1 + len(taken))]


class NewTiers:
    """The tiers of one design as node groups and pools. Their classes avoid those `taken`, and each other's."""

    def __init__(self, design: Designs, taken: Collection[str] = (), first_pod: int = 1) -> None:
        self.design = design
        media = [dict.fromkeys([own.builds.media, own.class_of(own.builds.has_flash)]) for own in self._candidates]
        every = [*taken, *(name for own in media for name in own)]
        suffixes = _suffixes([own.name for own in self._candidates], taken)
        self._classes = [
            {m: m if every.count(m) == 1 else f"{m}_{suffix}" for m in own}
            for own, suffix in zip(media, suffixes, strict=True)
        ]
        self.bought = tuple(
            BoughtNodes(self._group(tier, classes, first_pod + at * design.pods), tuple(tier.in_service[:, 0].tolist()))
            for at, (tier, classes) in enumerate(zip(design.tiers, self._classes, strict=True))
        )

    @property
    def _candidates(self) -> list[Candidates]:
        return [tier.candidates for tier in self.design.tiers]

    def _group(self, tier: Sized, classes: dict[str, str], pod: int) -> NodeGroup:
        own, several = tier.candidates, len(self.design.tiers) > 1
        keys = {
            "count": int(tier.in_service[-1, 0]),
            "name": several and f"{own.name[:190]} nodes",
            "racks": int(own.racks[0]) * own.requirements.sites,
            "pod": pod > 1 and pod,
            "gateways": _gateways(tier),
        }
        group = node_group(own.requirements, own.builds, classes)
        return group.model_copy(update={key: value for key, value in keys.items() if value})

    def pools(self, years: float) -> list[Pool]:
        """The workloads' own. Nodes that share a chassis are one failure domain."""
        pools = []
        for own, classes, (group, _) in zip(self._candidates, self._classes, self.bought, strict=True):
            shared = group.nodes_per_chassis > 1 and own.requirements.scenario.failure_domain == "host"
            for need, protection, on_flash in zip(own.needs, own.protections(), own.on_flash, strict=True):
                pool = data_pool(need, protection, classes[own.class_of(on_flash)], years)
                pools.append(pool.model_copy(update={"failure_domain": "chassis"}) if shared else pool)
        return pools

    def services(self, year: int) -> dict[str, Any]:
        """The compute hosts and metadata servers of a year, as keys of its cluster file."""
        requirements, hosts = self.design.requirements, [own.compute_hosts for own in self._candidates]
        tiers = (own.needs for own in self._candidates)
        compute = tuple(each.in_year(year, requirements.tables) for each in hosts if each)
        keys = services.metadata_server_keys(requirements, tiers, requirements.year_ends[year])
        return keys | ({"compute": compute} if compute else {})

    def flash_for(self, pool: Pool) -> str | None:
        """The class of the NVMe OSDs in a pool's nodes, or else its own. None for a pool that is not on these."""
        own = next((classes for classes in self._classes if pool.device_class in classes.values()), {})
        return own.get(FLASH, pool.device_class) if own else None


def in_year(bought: Sequence[BoughtNodes], year: int) -> tuple[NodeGroup, ...]:
    return tuple(group.model_copy(update={"count": counts[year]}) for group, counts in bought)


def to_plan(design: Designs) -> Plan:
    """The first tier that serves S3 gives the cluster its gateways. Any other keeps its own."""
    requirements, scenario, tiers = design.requirements, design.requirements.scenario, NewTiers(design)
    serving = next((each.group for each in tiers.bought if each.group.gateways), None)
    bought = tuple(
        each._replace(group=each.group.model_copy(update={"gateways": None})) if each.group is serving else each
        for each in tiers.bought
    )
    domains = max(int(tier.candidates.domains(tier.steps[0])[0]) for tier in design.tiers) * requirements.sites
    given = scenario.to_dict()
    keys: dict[str, Any] = {
        "name": scenario.name,
        "ceph": scenario.ceph.model_copy(update={"release": scenario.ceph.release}),
        "failure_domain": scenario.failure_domain,
        "survive": requirements.survive,
        "nodes": in_year(bought, -1),
        "gateways": serving and serving.gateways,
        **services.monitor_keys(requirements, domains),
        "clients": scenario.hyperconverged and {"colocated": True},
        **{key: given[key] for key in ("sites", "horizon", "site", "catalog") if key in given},
    }
    settings, order, years = Cluster.model_validate(keys), [need.name for need in scenario.workloads], []
    for year, end in enumerate(requirements.year_ends):
        pools = tuple(sorted(tiers.pools(end), key=lambda pool: order.index(pool.name)))
        workloads = tuple(workload_of(need, end) for need in requirements.needs)
        cluster = settings.model_copy(update={"nodes": in_year(bought, year), "pools": pools, "workloads": workloads})
        cluster = with_helpers(cluster.model_copy(update=tiers.services(year)), tiers.flash_for)
        years.append(with_reservations(requirements, cluster, end))
    bought = tuple(each._replace(group=group) for each, group in zip(bought, years[-1].nodes, strict=True))
    return Plan(tuple(years), bought)


def _largest_first(design: Designs) -> list[Sized]:
    return sorted(design.tiers, key=lambda each: -each.in_service[-1, 0])


def _least_steps(own: Candidates) -> int:
    """With fewer, no node would be left when the most are down that may be."""
    return 1 if own.racks[0] else own.requirements.survive.io // own.requirements.sites + 1


def set_by(design: Designs) -> str:
    """What sets the count of the largest tier, which is the first of its `tier_counts`."""
    tier = _largest_first(design)[0]
    steps = int(tier.steps[-1, 0])
    return (steps > _least_steps(tier.candidates) and binding(tier.candidates, steps, capacity.CONSTRAINT)) or CAPACITY


def tier_counts(design: Designs) -> list[TierCounts]:
    """For each tier, the largest first, the nodes that each constraint alone would take."""
    found = []
    for tier in _largest_first(design):
        own, step = tier.candidates, int(tier.candidates.step[0])
        counts = {name: n * step for name, n in steps_by_constraint(own, int(tier.steps[-1, 0]), _least_steps(own))}
        if (racks := int(own.racks[0])) and step in counts.values():
            fewer = dict(steps_by_constraint(OneInEachRack(own), racks, own.requirements.survive.io + 1))
            counts |= {name: fewer.get(name, racks) * step // racks for name, n in counts.items() if n == step}
            if max(counts.values()) < step:  # The racks are those of another tier, and each gets a chassis.
                counts[DOMAINS] = step
        counts = {name: n for name, n in counts.items() if not (own.gateway_hosts and name.startswith("gateway"))}
        name = f"{own.name} tier" if design.tiers[1:] else ""
        ranked = dict(sorted(counts.items(), key=lambda item: (-item[1], item[0] != CAPACITY)))
        in_each_site = step // max(racks, 1) * (own.requirements.sites > 1)
        found.append(TierCounts(name, int(tier.in_service[-1, 0]), ranked, in_each_site))
    return found


def to_option(design: Designs, *labels: str) -> Option:
    counts = partial(tier_counts, design)
    return Option.of(
        to_plan(design), design.requirements, labels=labels, family=design.family, count_tiers=counts, design=design
    )
