"""A group of identical servers, for one design or for an array of them: its parts and its watts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sizing import formulas
from sizing.capacity.arrays import Array, Indices, Values
from sizing.cost.columns import Item, Lot, Table, Tables, first_as_fast, round_up
from sizing.cost.memory import buy_memory
from sizing.cost.memory import fit_memory as fit_memory
from sizing.spec.catalog.parts import DrivePart
from sizing.spec.site import Site

TYPICAL_LOAD = 0.3


@dataclass(frozen=True)
class Fitted:
    """`count` of the drive at index `part` in each server, busy for the share `load` of the time."""

    part: Indices
    count: Values
    load: Values = TYPICAL_LOAD


@dataclass(frozen=True)
class Ports:
    """Each server's ports on one network, with the rate of one port."""

    bytes_per_s: Values
    count: Values


@dataclass(frozen=True, kw_only=True)
class Servers:
    """Parts are indices into Tables. Every value is a number, or an array with one element per design.

    `in_service` has one entry per year, and its last holds to the end of the horizon. A count of zero leaves drives,
    ports or the whole group out of a design. Without `nic`, each network gets the slowest card that carries it.
    `model` is a fixed node model whose own price, if it has one, replaces that of the parts. `wall_w` is a known
    mean draw, which replaces the estimate. Groups of one `pod` share racks and switches. One that is `paid` for is
    only run, and its pod has its switches already. One that `runs_vms` pays the hypervisor's subscription. `site` is
    the position of the one site that it stands in; without that it is dealt over all.
    """

    name: str = "OSD nodes"
    in_service: Sequence[Values] | Array
    chassis: Indices
    cpu: Indices
    sockets: Values = 1
    memory_bytes: Values
    drives: tuple[Fitted, ...] = ()
    db_drives: tuple[Fitted, ...] = ()
    public: Ports
    cluster: Ports | None = None
    nic: Indices | None = None
    cpu_load: Values = TYPICAL_LOAD
    min_racks: Values = 1
    model: Indices | None = None
    wall_w: Values | None = None
    pod: int = 1
    paid: bool = False
    runs_vms: bool = False
    site: int | None = None

    @property
    def networks(self) -> tuple[Ports, ...]:
        return (self.public, self.cluster) if self.cluster else (self.public,)

    @property
    def all_drives(self) -> tuple[Fitted, ...]:
        return (*self.drives, *self.db_drives)

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the array of designs."""
        nested = [value for inner in (*self.networks, *self.all_drives) for value in vars(inner).values()]
        own = (self.chassis, self.cpu, self.sockets, self.memory_bytes, self.nic, self.cpu_load, self.min_racks)
        values = (*own, self.model, *nested, *self.in_service)
        return np.broadcast_shapes(*(np.shape(each) for each in values if each is not None))


def fit_nics(tables: Tables, servers: Servers) -> tuple[Item, ...]:
    """The cards in one server. Two networks on the same model of card share its ports."""
    nics, networks = tables.nics, servers.networks
    if servers.nic is not None:
        ports = sum(network.count for network in networks)
        return (Item(nics, servers.nic, np.ceil(ports / nics["ports"][servers.nic])),)
    choices = nics.cheapest_by("speed_bytes_per_s")
    parts = [choices[first_as_fast(nics, choices, network.bytes_per_s)] for network in networks]
    counts = [network.count for network in networks]
    if servers.cluster:
        shared = parts[0] == parts[1]
        counts = [counts[0] + counts[1] * shared, counts[1] * ~shared]
    return tuple(Item(nics, part, np.ceil(n / nics["ports"][part])) for part, n in zip(parts, counts, strict=True))


@dataclass(frozen=True)
class Built:
    """A group with its parts chosen. `count` has the years along its first axis; the rest is per server."""

    servers: Servers
    count: Array
    per_chassis: Array
    chassis_units: Array
    lots: tuple[Lot, ...]
    wall_w: Array
    peak_w: Array
    fits: Array
    replacements: Array
    raw_bytes: Array

    @property
    def chassis_count(self) -> Array:
        """At the end of the horizon."""
        return np.ceil(self.count[-1] / self.per_chassis)


def build(servers: Servers, count: Array, tables: Tables, site: Site) -> Built:
    memory = buy_memory(tables, servers.chassis, servers.cpu, servers.sockets, servers.memory_bytes)
    nics = fit_nics(tables, servers)
    dimms = Item(tables.dimms, memory.part, memory.count)
    wall_w, peak_w = _watts(servers, (dimms, *nics), tables, site)
    per_chassis = tables.chassis["nodes"][servers.chassis]
    drives = tuple(Item(tables.drives, drive.part, drive.count) for drive in servers.all_drives)
    inside = (Item(tables.cpus, servers.cpu, servers.sockets), dimms, *nics, *drives)
    shell = Item(tables.chassis, servers.chassis)
    whole: bool | Array = False
    if servers.model is not None:
        whole = (np.asarray(servers.model) >= 0) & np.isfinite(tables.nodes.price[servers.model])
        shell, *parts = (Item(item.table, item.part, np.where(whole, 0, item.each)) for item in (shell, *inside))
        inside = (Item(tables.nodes, servers.model, whole * 1), *parts)
    lots = (
        Lot(servers.name, np.ceil(count / per_chassis), (shell,)),
        Lot(servers.name, count, inside),
        *(spares(servers.name, count, drive, site) for drive in drives),
    )
    fits = memory.fits
    if site.mesh:
        fits = fits & (sum(nic.each for nic in nics) <= tables.chassis["nic_slots"][servers.chassis])
    return Built(
        servers=servers,
        count=count,
        per_chassis=per_chassis,
        chassis_units=tables.chassis["units"][servers.chassis],
        lots=lots,
        wall_w=wall_w,
        peak_w=peak_w,
        fits=fits | whole,
        replacements=np.asarray(sum(_replacements(drive, site) for drive in drives)),
        raw_bytes=np.asarray(sum(drive.count * tables.drives["size_bytes"][drive.part] for drive in servers.drives)),
    )


def _watts(servers: Servers, steady: tuple[Item, ...], tables: Tables, site: Site) -> tuple[Array, Array]:
    """At the wall, under the predicted load and flat out."""
    tdp_w = servers.sockets * tables.cpus["tdp_w"][servers.cpu]
    base_w = tables.chassis["base_w"][servers.chassis] + sum(i.each * i.table["power_w"][i.part] for i in steady)
    drives_w: Values = 0.0
    busy_drives_w: Values = 0.0
    for drive in servers.all_drives:
        idle_w, active_w = tables.drives["idle_w"][drive.part], tables.drives["active_w"][drive.part]
        drives_w = drives_w + drive.count * formulas.drive_w(idle_w, active_w, drive.load)
        busy_drives_w = busy_drives_w + drive.count * active_w
    mean_w, peak_w = (
        formulas.server_w(base_w, formulas.cpu_w(tdp_w, load), watts, psu_efficiency=site.psu_efficiency)
        for load, watts in ((servers.cpu_load, drives_w), (1, busy_drives_w))
    )
    known_w = np.asarray(servers.wall_w, dtype=float)
    wall_w = np.where(np.isnan(known_w), mean_w, known_w)
    return wall_w, np.maximum(peak_w, wall_w)


def spares(group: str, count: Array, drives: Item, site: Site) -> Lot:
    """A share of the drives in service, rounded up. None where only the whole node has a price."""
    priced = np.isfinite(drives.table.price[drives.part])
    owned = round_up(count * (drives.each * site.spares))
    return Lot(group, owned, (Item(drives.table, drives.part, priced * 1),), spare=True)


def _replacements(drives: Item, site: Site) -> Array:
    """A server's yearly cost of failed drives, at today's prices: drives × annual failure rate × price."""
    rates = np.where(drives.table["is_hdd"], site.hdd_failure_rate, site.flash_failure_rate)
    return drives.each * (rates * _replacement_prices(drives.table))[drives.part]


@lru_cache(maxsize=16)
def _replacement_prices(drives: Table[DrivePart]) -> Array:
    """A drive that is priced only within a whole node costs as much for each byte as the nearest one of its media."""
    prices, sizes, media = drives.price.copy(), drives["size_bytes"], np.array([part.media for part in drives.parts])
    for at in np.flatnonzero(np.isnan(prices)):
        alike = np.flatnonzero((media == media[at]) & np.isfinite(drives.price))
        nearest = alike[np.argsort(np.abs(sizes[alike] - sizes[at]), kind="stable")[:1]]
        prices[at] = (drives.price / sizes)[nearest].sum() * sizes[at]
    return prices
