"""The switches and cables that connect all servers: redundant pairs of leaves, under spines past one pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sizing.capacity.arrays import Array, Indices, Values
from sizing.cost.columns import Item, Lot, Tables, first_as_fast, round_up
from sizing.cost.mesh import MOST_MESH_HOSTS, fastest_on, hosts_on
from sizing.cost.servers import Built
from sizing.spec.site import Site

GROUP = "Network"
PEER_LINKS = 2
_NEVER = 1e9


@dataclass(frozen=True)
class Network:
    """`leaf` and `spine` index the switches; `leaves` and `spines` count them, with the years first."""

    leaf: Array
    spine: Array
    leaves: Array
    spines: Array
    lots: tuple[Lot, ...]
    wall_w: Array
    fits: Array


@dataclass(frozen=True)
class _Fabrics:
    """One element for each switch that could be the leaf."""

    leaf: Array
    spine: Array
    optics: Array
    ports: Array
    uplinks: Array
    uplinks_per_spine: Array

    def counts(self, at: Indices, ports: Values, min_pairs: Values) -> tuple[Array, Array, Array]:
        """Leaves, spines, and links between switches, for a number of the leaf's ports in use."""
        pairs = np.maximum(round_up(ports / (2 * self.ports[at])), min_pairs)
        uplinks = (pairs > 1) * pairs * (2 * self.uplinks[at])
        spines = 2 * np.ceil(uplinks / (2 * self.uplinks_per_spine[at]))
        return 2 * pairs, spines, np.maximum(uplinks, PEER_LINKS)


@dataclass(frozen=True)
class _Links:
    """`each` link from every one of `servers`, a count by year. `speed` is a position among the cables."""

    servers: Array
    each: Values
    speed: Indices


def _port_share(tables: Tables, switch: Indices, bytes_per_s: Values) -> Array:
    """The part of a switch port that one link takes through a breakout cable. A faster link never fits."""
    speeds = tables.switches["speed_bytes_per_s"]
    per_port = np.minimum(np.floor(speeds[switch] / bytes_per_s), tables.switches["breakout"][switch])
    return np.where(per_port > 0, 1 / np.maximum(per_port, 1), _NEVER)


@lru_cache(maxsize=16)
def _cables(tables: Tables, *, uplink: bool) -> Array:
    """The cheapest cable of each speed. Where a catalog has only one kind, that kind does both jobs."""
    kind = [at for at in tables.cables.offered if tables.cables.parts[at].uplink == uplink]
    return tables.cables.cheapest_by("speed_bytes_per_s", among=kind or None)


@lru_cache(maxsize=8)
def _fabrics(tables: Tables) -> _Fabrics:
    """Each leaf goes with the spine that is cheapest per uplink. A spine's slower ports are left unused."""
    switches = tables.switches
    leaf = switches.cheapest_by("speed_bytes_per_s", "ports", "breakout", "uplinks", "uplink_bytes_per_s")
    uplink_rate = switches["uplink_bytes_per_s"][leaf]
    needed = uplink_rate[:, None]
    capacity = switches["uplinks"][leaf] * (uplink_rate >= needed)
    capacity = capacity + switches["ports"][leaf] * (switches["speed_bytes_per_s"][leaf] >= needed)
    spine = np.where(capacity > 0, switches.price[leaf] / np.maximum(capacity, 1), np.inf).argmin(axis=1)
    optics = _cables(tables, uplink=True)
    return _Fabrics(
        leaf=leaf,
        spine=leaf[spine],
        optics=optics[first_as_fast(tables.cables, optics, uplink_rate)],
        ports=switches["ports"][leaf],
        uplinks=switches["uplinks"][leaf],
        uplinks_per_spine=capacity[np.arange(len(leaf)), spine],
    )


def connect(groups: Sequence[Built], min_racks: Values, tables: Tables, site: Site) -> Network:
    """One model of leaf for the whole cluster: the one whose network is cheapest at the end of the horizon.

    Where racks are failure domains each has a pair of its own. Otherwise a pair serves neighbouring racks too.
    """
    copper = _cables(tables, uplink=False)
    rates = tables.cables["speed_bytes_per_s"][copper]
    links, lots, fits = [], [], np.array(True)
    for group in (each for each in groups if not each.servers.paid):
        for ports in group.servers.networks:
            speed = first_as_fast(tables.cables, copper, ports.bytes_per_s)
            links.append(_Links(group.count, ports.count, speed))
            lots += [*_cabling(group, Item(tables.cables, copper[speed], ports.count), site)]
            fits = fits & ((ports.bytes_per_s <= rates[-1]) | (ports.count == 0))
    if not site.buy_switches:
        return _without_switches(groups, lots, fits)

    fabrics, switches = _fabrics(tables), tables.switches
    share = _port_share(tables, fabrics.leaf[:, None], rates)
    best, found = _cheapest(fabrics, share, links, min_racks, tables)
    in_use = sum(link.servers * (link.each * np.minimum(share[best, link.speed], 1)) for link in links)
    leaves, spines, between = fabrics.counts(best, in_use, min_racks)
    leaf, spine = fabrics.leaf[best], fabrics.spine[best]
    lots += [
        Lot(GROUP, leaves, (Item(switches, leaf),)),
        Lot(GROUP, spines, (Item(switches, spine),)),
        Lot(GROUP, between, (Item(tables.cables, fabrics.optics[best]),)),
    ]
    wall_w = leaves * switches["power_w"][leaf] + spines * switches["power_w"][spine]
    return Network(leaf, spine, leaves, spines, tuple(lots), wall_w, fits & found)


def connect_in_a_mesh(groups: Sequence[Built], tables: Tables, site: Site) -> Network:
    """On each network, one cable between every two hosts. Those that are paid for are cabled to each other already."""
    copper = _cables(tables, uplink=False)
    every = [(group.servers, group.count) for group in groups]
    paid = [(servers, count) for servers, count in every if servers.paid]
    lots, fits = [], hosts_on(every, 0)[-1] <= MOST_MESH_HOSTS
    for network in range(max(len(group.servers.networks) for group in groups)):
        hosts, old, rate = hosts_on(every, network), hosts_on(paid, network), fastest_on(every, network)
        cables = (hosts * (hosts - 1) - old * (old - 1)) / 2
        cable = Item(tables.cables, copper[first_as_fast(tables.cables, copper, rate)])
        lots += [Lot(GROUP, cables, (cable,)), Lot(GROUP, round_up(cables * site.spares), (cable,), spare=True)]
        fits = fits & (rate <= tables.cables["speed_bytes_per_s"][copper[-1]])
    return _without_switches(groups, lots, fits)


def _without_switches(groups: Sequence[Built], lots: Sequence[Lot], fits: Array) -> Network:
    none = np.zeros([1] * groups[0].count.ndim)
    return Network(np.array(0), np.array(0), none, none, tuple(lots), none, fits)


def _cheapest(
    fabrics: _Fabrics, share: Array, links: Sequence[_Links], min_racks: Values, tables: Tables
) -> tuple[Array, Array]:
    """Each design's position in `fabrics`, and whether any of them is fast enough."""
    switch_price, cable_price = tables.switches.price, tables.cables.price
    at_the_end = [(link.servers[-1] * link.each, link.speed) for link in links]
    best, lowest = np.array(0), np.array(np.inf)
    for at, (leaf, spine, optics) in enumerate(zip(fabrics.leaf, fabrics.spine, fabrics.optics, strict=True)):
        needed = sum(count * share[at][speed] for count, speed in at_the_end)
        leaves, spines, between = fabrics.counts(at, needed, min_racks)
        price = leaves * switch_price[leaf] + spines * switch_price[spine] + between * cable_price[optics]
        price = np.where(needed < _NEVER, price, np.inf)
        best, lowest = np.where(price < lowest * (1 - 1e-9), at, best), np.minimum(price, lowest)
    return best, np.isfinite(lowest)


def _cabling(group: Built, cables: Item, site: Site) -> tuple[Lot, Lot]:
    spares = round_up(group.count * (cables.each * site.spares))
    return Lot(GROUP, group.count, (cables,)), Lot(GROUP, spares, (Item(cables.table, cables.part),), spare=True)
