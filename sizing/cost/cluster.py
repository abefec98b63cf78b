"""The cost of one cluster file, with the detail that a buyer reads."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, get_args

import numpy as np

from sizing.cost.columns import Lot, Tables, tables
from sizing.cost.existing_nodes import EXISTING_NOTES, ExistingNodes
from sizing.cost.fees import LINKS
from sizing.cost.hosts import ANY_PLATFORM, Itemizer, Usage, bays_needed, servers_of
from sizing.cost.layout import LEAVES, SPINES, Rack, lay_out
from sizing.cost.materials import Material, bill_of_materials, exclusions
from sizing.cost.memory import buy_memory
from sizing.cost.mesh import MOST_MESH_HOSTS
from sizing.cost.mirror import MIRROR, with_mirror
from sizing.cost.ownership import Costs, costs, life_years, with_renewals
from sizing.cost.price_age import age_warnings
from sizing.cost.servers import Built, Servers, fit_nics
from sizing.cost.sites import SiteTotals
from sizing.spec.catalog import Catalog
from sizing.spec.catalog.resolve import resolve
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError, Problem
from sizing.spec.hardware import NodeGroup, Server
from sizing.spec.site import Basis
from sizing.spec.units import display
from sizing.spec.units.quantities import YEAR_S

GroupKey = int | str  # a position in `nodes`, "compute[0]" and so on, "gateways", "monitors" or "metadata_servers"

_THINLY = 0.5
"""Equipment that takes less than this share of its racks gets a warning."""


@dataclass(frozen=True)
class Purchase:
    """What is bought at the start of a year; year 0 is today. `nodes` counts the OSD nodes that are added.

    `renewed_nodes` take the place of as many that have reached the end of their life.
    """

    year: int
    nodes: int
    cost: float
    renewed_nodes: int = 0


@dataclass(frozen=True)
class Unpriced:
    """A cluster whose parts are not all known. `unknown` says which."""

    unknown: tuple[str, ...]

    @property
    def warnings(self) -> tuple[str, ...]:
        fix = "Name catalog parts with 'part', or give each node or part a 'price'."
        return (f"Cost and power are unknown. {'; '.join(self.unknown[:5])}. {fix}",)


@dataclass(frozen=True)
class ClusterCost:
    """`costs` has the totals and the lines by year, as for any design."""

    costs: Costs
    tables: Tables
    catalog: Catalog
    hosts: tuple[Server, ...]
    notes: tuple[str, ...]
    existing: ExistingNodes | None = None
    site_names: tuple[str, ...] = ()
    clusters: tuple["ClusterCost", ...] = ()

    def with_mirror(self, mirror: "ClusterCost") -> "ClusterCost":
        """Both in one price. `clusters` then has each on its own."""
        both, hosts = with_mirror(self.costs, mirror.costs), (*self.hosts, *mirror.hosts)
        return replace(self, costs=both, hosts=hosts, clusters=(self, mirror))

    @property
    def currency(self) -> str:
        return self.costs.site.currency

    @property
    def capex(self) -> float:
        return float(self.costs.capex)

    @property
    def tco(self) -> float:
        return float(self.costs.tco)

    @property
    def power_w(self) -> float:
        return float(self.costs.power_w)

    @property
    def racks(self) -> int:
        return int(self.costs.racks)

    @property
    def expands(self) -> bool:
        """Whether some of the nodes are paid for already."""
        return any(group.servers.paid for group in self.costs.groups)

    @property
    def lines(self) -> dict[str, list[float]]:
        """Each kind of cost, by year."""
        return {name: line.tolist() for name, line in self.costs.lines.items()}

    @property
    def purchases(self) -> tuple[Purchase, ...]:
        """The years in which something is bought."""
        osd_groups = [group for group in self.costs.groups if group.servers.drives and not group.servers.paid]
        nodes = [0, *(sum(int(group.count[year]) for group in osd_groups) for year in range(len(self.costs.lengths)))]
        renewed = np.diff(with_renewals(np.array(nodes[1:]), life_years(self.costs.site)) - nodes[1:], prepend=0)
        return tuple(
            Purchase(year, nodes[year + 1] - nodes[year], float(cost), int(renewed[year]))
            for year, cost in enumerate(self.costs.purchases)
            if cost or not year
        )

    @cached_property
    def materials(self) -> tuple[Material, ...]:
        return bill_of_materials(self.costs, self.catalog)

    @cached_property
    def layout(self) -> tuple[Rack, ...]:
        if self.clusters:
            own, mirror = (each.layout for each in self.clusters)
            return (*own, *(replace(rack, name=f"Mirror: {rack.name}", site=MIRROR) for rack in mirror))
        return lay_out(self.costs, self.tables, [getattr(host, "rack", None) for host in self.hosts], self.site_names)

    @cached_property
    def by_site(self) -> tuple[SiteTotals, ...]:
        """Empty for a cluster in one place."""
        return tuple(self._site_totals(place, name) for place, name in enumerate(self.site_names))

    def _site_totals(self, place: int, name: str) -> SiteTotals:
        groups = [group for pod in self.costs.pods if pod.place == place for group in pod.groups]
        racks = [rack for rack in self.layout if rack.site == name]
        return SiteTotals(
            name=name,
            nodes=sum(int(group.count[-1]) for group in groups if group.servers.drives),
            hosts=sum(int(group.count[-1]) for group in groups),
            racks=len(racks),
            switches=sum(rack.contents.get(kind, 0) for rack in racks for kind in (LEAVES, SPINES)),
            power_w=sum(rack.power_w for rack in racks),
            peak_w=sum(rack.peak_w for rack in racks),
        )

    @cached_property
    def shares(self) -> dict[Basis, float]:
        """The shares of the TCO that rest on the user's own figures, on public sources and on estimates."""
        return {basis: float(self.costs.share(basis)) for basis in get_args(Basis)}

    @property
    def fees(self) -> dict[str, float]:
        """What the `subscription` line is made of, over the horizon."""
        return {
            name: float(sum(self.costs.total_of(fee) for fee in self.costs.fees if fee.name == name))
            for name in dict.fromkeys(fee.name for fee in self.costs.fees)
        }

    @property
    def exclusions(self) -> tuple[str, ...]:
        return exclusions(self.costs)

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        groups = zip(self.hosts, self.costs.groups, strict=True)
        misfits = [
            f"{group.servers.name}: {text}"
            for host, group in groups
            if not group.servers.paid
            for text in self._misfits(host, group)
        ]
        return (
            *self.catalog.warnings,
            *self.notes[:10],
            *misfits[:10],
            *self._overloads(),
            *self._shared_racks(),
            *self.costs.site.warnings(),
            *self._unpriced_link(),
            *age_warnings((each.item, each.date) for each in self.materials if not each.spare),
            *age_warnings((fee.name, fee.date) for fee in self.costs.fees if self.fees[fee.name]),
        )

    def _shared_racks(self) -> Iterator[str]:
        """Rent is for the share of a rack that is used, which flatters nodes that are spread thinly over many."""
        owned, site = self.costs, self.costs.site
        whole = owned.racks * 12 * site.convert(site.rack_space) * owned.lengths
        paid = owned.lines["space"]
        if not self.expands and owned.racks > len(owned.pods) and paid[-1] < _THINLY * whole[-1]:
            share, more = display.format_percent(paid[-1] / whole[-1], 2), float((whole - paid).sum())
            yield (
                f"The equipment takes {share} of its {int(owned.racks)} racks, and rent is counted for that share. "
                f"If nothing else may use the rest, it costs {display.format_money(more, site.currency, 2)} more."
            )

    def _unpriced_link(self) -> Iterator[str]:
        if self.site_names and LINKS not in self.fees:
            fix = "No workload states a load to size it by" if self.costs.site.link_price else "Give site.link_price"
            yield f"The link between the sites is not in the price. {fix}."

    def scaled(self, **factors: float) -> Costs:
        """The same cluster with the prices of `drives`, `servers` or `network` multiplied."""
        if self.clusters:
            return with_mirror(*(each.scaled(**factors) for each in self.clusters))
        groups, site, moved = (
            [each.servers for each in self.costs.groups],
            self.costs.site,
            self.tables.scaled(**factors),
        )
        in_bays = self.existing.lots(moved, site) if self.existing else ()
        horizon_s, sites, link = self.costs.lengths.sum() * YEAR_S, self.costs.sites, self.costs.link_bytes_per_s
        return costs(groups, moved, site, horizon_s, in_bays, sites=sites, link_bytes_per_s=link)

    def to_dict(self) -> dict[str, Any]:
        """The totals, for JSON."""
        names = ("capex", "tco", "npv", "energy_kwh", "carbon_kg")
        totals = {name: float(getattr(self.costs, name)) for name in names}
        totals |= {f"{basis}_share": share for basis, share in self.shares.items()}
        totals |= {f"{basis}_capex_share": float(self.costs.capex_share(basis)) for basis in self.shares}
        lines = {name: sum(line) for name, line in self.lines.items()}
        detail = {"lines": lines, "cash_flow": self.costs.cash_flow.tolist(), "fees": self.fees}
        sites = {"sites": [asdict(each) for each in self.by_site], "link_priced": LINKS in self.fees}
        return {"currency": self.currency} | totals | detail | (sites if self.site_names else {})

    def _misfits(self, host: Server, group: Built) -> Iterator[str]:
        servers = group.servers
        chassis, cpu = self.tables.chassis.parts[int(servers.chassis)], self.tables.cpus.parts[int(servers.cpu)]
        nics = fit_nics(self.tables, servers)
        fastest = max(float(ports.bytes_per_s) for ports in servers.networks)
        if not chassis.holds(*bays_needed(host)):
            bays = f"{chassis.hdd_bays} HDD, {chassis.ssd_bays} SSD and {chassis.nvme_bays} NVMe bays"
            yield f"the drives do not fit '{chassis.id}', which has {bays}."
        if cpu.platform != ANY_PLATFORM and not chassis.takes(cpu, int(servers.sockets)):
            yield f"'{chassis.id}' does not take {servers.sockets} x '{cpu.id}'. Check the platform, sockets and TDP."
        if (
            not buy_memory(self.tables, servers.chassis, servers.cpu, servers.sockets, servers.memory_bytes).fits
            and not group.fits
        ):
            yield f"the memory needs more DIMMs than '{chassis.id}' has slots."
        if sum(item.each for item in nics) > chassis.nic_slots:
            yield f"the ports need more NICs than '{chassis.id}' has slots."
        if fastest > max(item.table["speed_bytes_per_s"][item.part] for item in nics):
            yield f"the NIC that is priced is slower than the {display.format_link(fastest)} link."

    def _overloads(self) -> Iterator[str]:
        """What stands in the racks of nodes that exist is not known well enough to warn of it."""
        site = self.costs.site
        over = (
            []
            if self.expands
            else [
                rack for rack in self.layout if rack.units > site.rack_units or rack.peak_w > site.rack_power_w + 1e-3
            ]
        )
        for rack in over[:3]:
            yield (
                f"{rack.name} needs {rack.units} U and {display.format_power(rack.peak_w)} at peak, but the site's "
                f"racks have {site.rack_units} U and {display.format_power(site.rack_power_w)}."
            )
        if not all(pod.network.fits for pod in self.costs.pods):
            yield "No switch or cable in the catalog is as fast as the links, so the network is underpriced. Add one."


def _owned_hosts(cluster: Cluster) -> Iterator[tuple[GroupKey, str, int, int, Server]]:
    """Each group of hosts that is bought: its key, a name of its own, its count, its pod and its hardware."""
    names = [group.name or "OSD nodes" for group in cluster.nodes]
    names = [f"{name} ({at})" if names.count(name) > 1 else name for at, name in enumerate(names, 1)]
    for position, group in enumerate(cluster.nodes):
        yield position, names[position], group.count, group.pod, group
    for position, hosts in enumerate(cluster.compute):
        name = f"Compute hosts ({position + 1})" if cluster.compute[1:] else "Compute hosts"
        yield f"compute[{position}]", name, hosts.count, 1, hosts
    if cluster.gateways and cluster.gateways.count:
        served = (group.pod for group in cluster.nodes if not group.gateways and cluster.gateways_on(group))
        yield "gateways", "Gateway hosts", cluster.gateways.count, next(served, 1), cluster.gateways
    for name, group in zip(names, cluster.nodes, strict=True):
        if group.gateways and group.gateways.count:
            yield "gateways", f"Gateway hosts of {name}", group.gateways.count, group.pod, group.gateways
    for key, name in (("monitors", "Monitor hosts"), ("metadata_servers", "Metadata hosts")):
        if (service := getattr(cluster, key)) and service.dedicated:
            tiebreaker = key == "monitors" and cluster.sites is not None and cluster.sites.stretched
            yield key, name, service.count - (tiebreaker and service.count % 2), 1, service


def _check_mesh(cluster: Cluster, hosts: int) -> None:
    if cluster.sites:
        problem = Problem(("site", "mesh"), "a mesh is cabled within one room. Remove this key, or 'sites'")
    elif hosts > MOST_MESH_HOSTS:
        fix = "Remove this key, to buy switches"
        problem = Problem(("site", "mesh"), f"a mesh has at most {MOST_MESH_HOSTS} hosts, and this has {hosts}. {fix}")
    else:
        return
    raise InputError(problem.describe(), [problem])


def _placed(servers: Servers, host: Server, pod: int, nodes: Sequence[NodeGroup], sites: Sequence[str]) -> Servers:
    """In its pod and, where it names one, its site; with the racks that the node groups beside it name or ask for."""
    own = getattr(host, "site", None)
    beside = [group for group in nodes if group.pod == pod and group.site == own]
    racks = max([1, len({group.rack for group in beside if group.rack}), *(group.racks or 1 for group in beside)])
    return replace(servers, pod=pod, min_racks=racks, site=sites.index(own) if own else None)


def cost_cluster(
    cluster: Cluster,
    catalog: Catalog,
    usage: Mapping[GroupKey, Usage] | None = None,
    existing: ExistingNodes | None = None,
    *,
    link_bytes_per_s: float = 0.0,
) -> ClusterCost | Unpriced:
    """Price a cluster over its horizon at its site. A group without `usage` is bought today and 30% busy.

    `existing` nodes run beside the cluster's own, in the first pod. `link_bytes_per_s` is the rate of one link between
    its sites.
    """
    itemizer = Itemizer(catalog, cluster.site)
    listed = _owned_hosts(resolve(cluster, catalog))
    owned = [(key, name, count, pod, itemizer.itemize(host, name)) for key, name, count, pod, host in listed]
    kept = tuple(existing.groups) if existing else ()
    if cluster.site.mesh:
        _check_mesh(cluster, sum(count for _, _, count, _, _ in owned) + sum(group.count for group in kept))
    if itemizer.unknown:
        return Unpriced(tuple(itemizer.unknown))
    columns = tables(itemizer.catalog, cluster.site)
    groups, hosts = [], [host for *_, host in owned]
    sites = cluster.model_copy(update={"nodes": (*kept, *cluster.nodes)}).site_names
    for key, name, count, pod, host in owned:
        servers = servers_of(host, name, count, (usage or {}).get(key, Usage()), columns)
        groups.append(_placed(servers, host, pod, cluster.nodes, sites))
    loose: tuple[Lot, ...] = ()
    if existing:
        groups, hosts = [*existing.servers(columns, cluster.ceph, sites), *groups], [*kept, *hosts]
        loose = existing.lots(columns, cluster.site)
    totals = costs(
        groups,
        columns,
        cluster.site,
        cluster.horizon_s,
        loose,
        sites=len(sites) or 1,
        link_bytes_per_s=link_bytes_per_s,
    )
    if unpriced := {i.table.parts[int(i.part)].label for lot in totals.lots for i in lot.items if not i.value() >= 0}:
        return Unpriced((f"No price for {', '.join(sorted(unpriced))}",))
    notes = (*(EXISTING_NOTES if existing else ()), *itemizer.notes)
    return ClusterCost(totals, columns, itemizer.catalog, tuple(hosts), notes, existing, sites)
