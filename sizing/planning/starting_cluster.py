"""The cluster that a scenario starts from."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from sizing.capacity import Topology
from sizing.planning.additions import Addition
from sizing.planning.describe import describe_resource
from sizing.planning.inputs import load_cluster
from sizing.planning.pools import data_pool, helper_protection, with_helpers, workload_of
from sizing.planning.practice import needs_flash_osds
from sizing.planning.requirements import Requirements
from sizing.planning.search.new_cluster import with_mirror
from sizing.planning.virtual_machines import with_reservations
from sizing.spec import files
from sizing.spec.ceph import Ceph
from sizing.spec.cluster import Cluster, Pool
from sizing.spec.errors import InputError, Problem, suggest
from sizing.spec.hardware import NodeGroup
from sizing.spec.need import Need
from sizing.spec.protection import Protection
from sizing.spec.scenario import Scenario
from sizing.spec.units.display import format_bytes, format_percent

_FLASH = ("nvme", "sas_ssd", "sata_ssd")


@dataclass(frozen=True)
class StartingCluster:
    """`cluster` has the scenario's settings, each group in one place, and each pool in one class.

    A workload with the name of a pool is that pool. The other pools are `kept`, and do not grow. `stated` is the
    scenario as it was written, and `requirements` have what it inherits from the cluster.
    """

    stated: Scenario
    requirements: Requirements
    cluster: Cluster

    @classmethod
    def of(cls, requirements: Requirements) -> "StartingCluster":
        scenario = requirements.scenario
        found, given = load_cluster(str(scenario.existing)), scenario.model_fields_set
        if scenario.failure_domain == "rack" and not all(group.rack or group.racks for group in found.nodes):
            raise InputError(f"{scenario.existing}: the failure domain is the rack, so give each node group its 'rack'")
        if scenario.sites:
            found = files.validate(
                Cluster, found.to_dict() | {"sites": scenario.sites.to_dict()}, str(scenario.existing)
            )
        _check_retirements(scenario, found)
        topology = Topology.of(found)
        settings = {
            "name": scenario.name,
            "ceph": Ceph.model_validate(found.ceph.to_dict() | scenario.ceph.to_dict()),
            "nodes": tuple(_in_their_places(found, dict(scenario.retire))),
            "pools": tuple(_bound(pool, topology, found.failure_domain) for pool in found.pools),
            "failure_domain": scenario.failure_domain if "failure_domain" in given else _main_domain(found),
            "workloads": (),
            **{key: getattr(scenario, key) for key in ("horizon_s", "site", "catalog")},
        }
        if scenario.hyperconverged:
            settings["clients"] = found.clients.model_copy(update={"colocated": True})
        schemes = {pool.name: pool.protection for pool in found.pools if pool.protection.m}
        needs = tuple(
            need.model_copy(update={"protection": schemes[need.name]})
            if need.name in schemes and not need.protection
            else need
            for need in scenario.workloads
        )
        inherited = requirements.with_changes(
            workloads=needs, ceph=settings["ceph"], failure_domain=settings["failure_domain"], sites=found.sites
        )
        return cls(scenario, with_mirror(inherited), found.model_copy(update=settings | {"survive": inherited.survive}))

    @cached_property
    def pools(self) -> dict[str, Pool]:
        return {pool.name: pool for pool in self.cluster.pools}

    @cached_property
    def kept(self) -> tuple[Pool, ...]:
        return tuple(pool for pool in self.cluster.pools if all(n.name != pool.name for n in self.requirements.needs))

    @cached_property
    def media(self) -> dict[str, str]:
        """Of each device class, flash first."""
        drives = (each for group in self.cluster.nodes for each in group.drives)
        return {each.crush_class: str(each.media) for each in sorted(drives, key=lambda each: each.media == "hdd")}

    def replacement(self) -> Requirements:
        """The scenario on new hardware alone, with the data of the kept pools. What is on flash stays on flash."""
        scenario, needs = self.stated, list(self.stated.workloads)
        for kind, media in (("HDD", ()), ("flash", _FLASH)):
            pools = [pool for pool in self.kept if (self.media[str(pool.device_class)] in _FLASH) == bool(media)]
            stored_bytes = sum((pool.stored_bytes or 0) / pool.compression for pool in pools if pool.role == "data")
            name = f"data kept from {kind}"
            if stored_bytes >= 1 and all(need.name != name for need in needs):
                allowed = [each for each in media if each in (scenario.limits.media or _FLASH)]
                needs.append(Need.model_validate({"name": name, "capacity": f"{stored_bytes:.0f} B", "media": allowed}))
        keys = {
            "existing": None,
            "retire": (),
            "workloads": tuple(needs),
            "failure_domain": self.cluster.failure_domain,
        }
        return self.requirements.with_changes(**keys, ceph=scenario.ceph)

    def pool_for(self, need: Need, protection: Protection, device_class: str, years: float) -> Pool:
        """A pool that exists keeps its failure domain, unless the scenario states one."""
        own = self.pools.get(need.name)
        keeps = own and "failure_domain" not in self.stated.model_fields_set
        domain = own.failure_domain if own and keeps else self.cluster.failure_domain
        return data_pool(need, protection, device_class, years).model_copy(update={"failure_domain": domain})

    def flash_for(self, pool: Pool) -> str | None:
        """New metadata, and an index beside HDDs without DB drives, go to any flash that is spread widely enough."""
        nodes, needed = self.cluster.nodes, helper_protection(pool.protection).width + self.requirements.survive.heal
        has_db = all(group.db_drives for group in nodes if pool.device_class in group.classes)
        files_there = any(need.name == pool.name and needs_flash_osds(need) for need in self.requirements.needs)
        if self.media[str(pool.device_class)] != "hdd" or (has_db and not files_there):
            return pool.device_class
        topology, domain = Topology.of(self.cluster), pool.failure_domain or self.cluster.failure_domain
        flash = (name for name, media in self.media.items() if media != "hdd")
        return next((name for name in flash if topology.of_class(name).domains(domain) >= needed), pool.device_class)

    def nodes_after(self, years: float) -> tuple[NodeGroup, ...]:
        """Those that have not retired."""
        gone = self.requirements.gone_by(years)
        return tuple(group for group in self.cluster.nodes if group.name not in gone)

    def with_additions(self, additions: Sequence[Addition], years: float, *, retiring: bool = True) -> Cluster:
        """The cluster with only the pools and workloads of the classes that some additions are for."""
        nodes, classes = (
            self.nodes_after(years) if retiring else self.cluster.nodes,
            {each.device_class for each in additions},
        )
        for addition in additions:
            nodes = addition.applied(nodes, self.cluster.site_names)
        held = [(need, protection, each.device_class) for each in additions for need, protection in each.holds]
        pools = (*(self.pool_for(*each, years) for each in held), *(p for p in self.kept if p.device_class in classes))
        workloads = tuple(workload_of(need, years) for need, _, _ in held)
        cluster = self.cluster.model_copy(update={"nodes": nodes, "pools": pools, "workloads": workloads})
        return with_reservations(self.requirements, with_helpers(cluster, self.flash_for, self.pools), years)

    @property
    def warnings_of_data(self) -> Iterator[str]:
        """These hold for a replacement too."""
        if kept := [pool for pool in self.kept if pool.stored_bytes and pool.role == "data"]:
            names = ", ".join(f"'{pool.name}'" for pool in kept[:5])
            yield (
                f"The workloads come on top of the {format_bytes(sum(pool.stored_bytes or 0 for pool in kept))} in "
                f"{names}{' and others' * (len(kept) > 5)}, which neither grows nor adds load. Where a workload is one "
                "of those pools, give it the pool's name."
            )
        for need in self.requirements.needs:
            if (pool := self.pools.get(need.name)) and (pool.stored_bytes or 0) > 1.01 * need.stored_bytes():
                yield (
                    f"Pool '{need.name}' stores {format_bytes(pool.stored_bytes or 0)} now, but is sized for the "
                    f"{format_bytes(need.stored_bytes())} of its workload. A workload's capacity is the pool's whole."
                )

    @property
    def warnings_of_expansions(self) -> Iterator[str]:
        if (nearfull := self.cluster.ceph.nearfull) > Ceph().nearfull:
            yield (
                f"The safe space is sized up to a nearfull of {format_percent(nearfull)}, raised from Ceph's "
                f"{format_percent(Ceph().nearfull)}. If that was a stopgap, lower it in the cluster file."
            )
        for need in self.requirements.needs:
            if (pool := self.pools.get(need.name)) and need.protection and need.protection != pool.protection:
                yield f"Pool '{need.name}' is {pool.protection}. Room to copy it to {need.protection} is not counted."
        scenario = self.requirements.scenario
        for name, time_s in scenario.retire:
            if time_s > scenario.horizon_s:
                yield f"'{name}' retires after the horizon, so nothing is bought in its place."
        if scenario.horizon_s > scenario.site.hardware_life_s and not scenario.retire:
            yield "The horizon outlasts new hardware, yet the existing nodes stay. List them under 'retire'."
        if scenario.virtual_machines and not all(group.cores and group.memory_bytes for group in self.cluster.nodes):
            yield "Existing nodes whose CPU or memory is not given are taken to run no virtual machines."
        if unknown := [key for key in ("cpu", "network") if any(getattr(g, key) is None for g in self.cluster.nodes)]:
            yield (
                f"The existing nodes' {describe_resource(' and '.join(unknown))} could not be checked: an expansion "
                "takes them to be as is usual for their drives, and their links to be fast enough. Add them to the "
                "cluster file."
            )


def _check_retirements(scenario: Scenario, cluster: Cluster) -> None:
    names = [group.name for group in cluster.nodes if group.name]
    for name in (name for name, _ in scenario.retire if name not in names):
        hint = suggest(name, names) if names else "Give each group a 'name' there."
        problem = Problem(
            ("retire", name), f"{Path(str(scenario.existing)).name} has no node group of that name. {hint}"
        )
        raise InputError(problem.describe(), [problem])


def _in_their_places(cluster: Cluster, retiring: Collection[str]) -> Iterator[NodeGroup]:
    """Each group cut by site and rack. No drive is bought for a node that retires."""
    topology, names, first = Topology.of(cluster), cluster.site_names, 0
    rack_of_host = topology.rack[topology.units("host").first_row].tolist()
    for group, sites in zip(cluster.nodes, cluster.site_of_nodes(), strict=True):
        for (site, rack), count in Counter(zip(sites, rack_of_host[first:], strict=False)).items():
            keys: dict[str, object] = {"count": count, **({"site": names[site]} if names else {})}
            keys |= {"rack": topology.names["rack"][rack], "racks": None} if group.racks else {}
            yield group.model_copy(update=keys | ({"free_bays": 0} if group.name in retiring else {}))
        first += group.count


def _bound(pool: Pool, topology: Topology, domain: str) -> Pool:
    """The pool on the class that holds most of its space, with as many PGs as its OSDs allow."""
    osds = topology.of_class(pool.device_class)
    largest = osds.names["device_class"][int(np.bincount(osds.device_class, osds.size_bytes * osds.count).argmax())]
    pg_num = None if pool.role == "data" else pool.pg_num
    return pool.model_copy(
        update={"device_class": largest, "pg_num": pg_num, "failure_domain": pool.failure_domain or domain}
    )


def _main_domain(cluster: Cluster) -> str:
    """That of the pool that stores most, and never less than the host."""
    largest = max(cluster.pools, key=lambda pool: pool.stored_bytes or 0, default=None)
    domain = (largest.failure_domain if largest else None) or cluster.failure_domain
    return "host" if domain == "osd" else domain
