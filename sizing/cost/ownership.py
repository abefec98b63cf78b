"""What it costs to buy and run groups of servers over a horizon, for one design or an array of them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np

from sizing import formulas
from sizing.capacity.arrays import Array, Values
from sizing.cost.columns import CATEGORIES, Lot, Tables
from sizing.cost.fees import Fee, fees
from sizing.cost.mesh import with_a_port_for_each_peer
from sizing.cost.network import Network, connect, connect_in_a_mesh
from sizing.cost.racks import count_racks, racks_rented
from sizing.cost.servers import Built, Servers, build
from sizing.cost.sites import deal
from sizing.spec.site import Basis, Site
from sizing.spec.units.quantities import YEAR_S

BASE_STAFF = 0.1
SERVERS_PER_PERSON = 200

# The site inputs under each running cost that does not follow the prices of parts.
_RESTS_ON = {
    "power": ("electricity", "pue"),
    "space": ("rack_space",),
    "staff": ("staff", "salary"),
}


def period_lengths(periods: float) -> Array:
    """1 for each whole period, and less for a last one that is cut short."""
    return np.minimum(periods - np.arange(max(math.ceil(periods - 1e-9), 1)), 1)


def year_lengths(horizon_s: float) -> Array:
    return period_lengths(horizon_s / YEAR_S)


def price_level(category: str, year: Values, site: Site) -> Values:
    """A price in a later year over today's: (1 + trend) ^ year."""
    return (1 + (site.drive_price_trend if category == "drives" else site.hardware_price_trend)) ** year


def present_value(upfront: Array, running: Array, lengths: Array, rate: float) -> Array:
    """NPV = Σ upfront / (1 + r)^y + running / (1 + r)^(y + ½): purchases open a year, and the rest falls mid-way."""
    year = np.arange(len(lengths))
    return np.tensordot((1 + rate) ** -year, upfront, 1) + np.tensordot((1 + rate) ** -(year + lengths / 2), running, 1)


@dataclass(frozen=True)
class Pod:
    """Groups that share racks and switches. `site` says whether the switches are bought.

    `place` is the position of its room or zone among the cluster's sites.
    """

    groups: tuple[Built, ...]
    site: Site
    network: Network
    racks: Array
    fits: Array
    place: int = 0

    @classmethod
    def of(cls, groups: Sequence[Built], tables: Tables, site: Site) -> "Pod":
        if site.mesh or any(group.servers.paid for group in groups):
            site = site.model_copy(update={"buy_switches": False})
        min_racks = reduce(np.maximum, (group.servers.min_racks for group in groups))
        network = connect_in_a_mesh(groups, tables, site) if site.mesh else connect(groups, min_racks, tables, site)
        racks, fits = count_racks(groups, network, tables, site)
        return cls(tuple(groups), site, network, np.maximum(racks, min_racks), fits & network.fits)


@dataclass(frozen=True)
class Costs:
    """`lines` has each kind of cost in the site's currency, with the years first; year 0 starts today.

    Watts and racks are at the end of the horizon. Watts are at the wall, without the PUE. `valid` is false where a
    part has no price, the memory has no slots, a link has no switch, a chassis is too much for a rack, or a mesh has
    too many hosts. `fees` are what the `subscription` line is made of.
    """

    lines: dict[str, Array]
    yearly_wall_w: Array
    racks: Array
    fits: Array
    groups: tuple[Built, ...]
    pods: tuple[Pod, ...]
    lots: tuple[Lot, ...]
    site: Site
    lengths: Array
    fees: tuple[Fee, ...]
    sites: int
    link_bytes_per_s: Values

    @cached_property
    def purchases(self) -> Array:
        return reduce(np.add, (self.lines[name] for name in CATEGORIES))

    @cached_property
    def running(self) -> Array:
        return reduce(np.add, (line for name, line in self.lines.items() if name not in CATEGORIES))

    @cached_property
    def capex(self) -> Array:
        return self.purchases.sum(axis=0)

    @cached_property
    def tco(self) -> Array:
        return formulas.tco(self.purchases, self.running)

    @property
    def cash_flow(self) -> Array:
        return self.purchases + self.running

    @property
    def npv(self) -> Array:
        return present_value(self.purchases, self.running, self.lengths, self.site.discount_rate)

    @property
    def valid(self) -> Array:
        return self.fits & np.isfinite(self.tco)

    @property
    def power_w(self) -> Array:
        return self.yearly_wall_w[-1]

    @property
    def peak_w(self) -> Array:
        return reduce(np.add, (pod.network.wall_w[-1] for pod in self.pods)) + sum(
            group.count[-1] * group.peak_w for group in self.groups
        )

    @property
    def energy_kwh(self) -> Values:
        """Over the horizon, with the PUE."""
        return formulas.energy_kwh(np.tensordot(self.lengths, self.yearly_wall_w, 1), self.site.pue, 1)

    @property
    def carbon_kg(self) -> Values:
        return self.energy_kwh * self.site.carbon

    def purchases_at(self, basis: Basis) -> dict[str, Array]:
        """What is spent at prices of one basis, by category."""
        spent = _purchases(self.lots, _years(self.lengths, self.racks.ndim), self.site, basis)
        return {name: line.sum(axis=0) for name, line in spent.items()}

    def firm_share(self, categories: Sequence[str]) -> Array:
        """Of all that is spent on some categories, the share that the first order spends at quoted prices."""
        quoted = _purchases(self.lots, _years(self.lengths, self.racks.ndim), self.site, "quoted")
        total = sum(self.lines[name].sum(axis=0) for name in categories)
        return _share(sum(quoted[name][0] for name in categories), total)

    def capex_share(self, basis: Basis) -> Array:
        return _share(sum(self.purchases_at(basis).values()), self.capex)

    def share(self, basis: Basis) -> Array:
        """The share of the TCO that rests on figures of one basis. The three shares add up to one.

        Replacements, and support at a rate that is given, are as sure as the prices that they are a share of. Where
        none of those parts is bought, they rest on the catalog's nearest parts, and are estimates.
        """
        total, spent = {name: line.sum(axis=0) for name, line in self.lines.items()}, self.purchases_at(basis)

        def following(*categories: str) -> Array:
            bought = sum(total[name] for name in categories)
            return np.where(bought > 0, _share(sum(spent[name] for name in categories), bought), basis == "estimated")

        support = basis == "estimated" if self.site.is_estimate("support") else following("servers", "network")
        amount = sum(spent.values()) + total["replacements"] * following("drives") + total["support"] * support
        amount = amount + sum(total[name] for name, inputs in _RESTS_ON.items() if self.site.basis(*inputs) == basis)
        return _share(amount + sum(self.total_of(fee) for fee in self.fees if fee.basis == basis), self.tco)

    def total_of(self, fee: Fee) -> Array:
        """A fee over the horizon."""
        return (fee.per_year * self.lengths.reshape(-1, *[1] * self.racks.ndim)).sum(axis=0)

    @property
    def estimated_capex_share(self) -> Array:
        return self.capex_share("estimated")

    @cached_property
    def estimated_share(self) -> Array:
        return self.share("estimated")


def costs(
    groups: Sequence[Servers],
    tables: Tables,
    site: Site,
    horizon_s: float,
    loose: Sequence[Lot] = (),
    *,
    sites: int = 1,
    link_bytes_per_s: Values = 0.0,
) -> Costs:
    """The cost of owning the groups together: OSD tiers, and any dedicated gateways, monitors and metadata servers.

    `loose` parts are bought for servers that are paid for. The groups' counts are those of all `sites` together, and
    each site has its own racks and switches. `link_bytes_per_s` is the rate of one link between sites.
    """
    shape = np.broadcast_shapes(*(group.shape for group in groups))
    lengths = year_lengths(horizon_s)
    year = _years(lengths, len(shape))
    counts = [_in_service(group, year) for group in groups]
    if site.mesh:
        groups = with_a_port_for_each_peer(list(zip(groups, counts, strict=True)))
    built = tuple(build(group, count, tables, site) for group, count in zip(groups, counts, strict=True))
    pods = tuple(_pods(built, tables, site, sites))
    paid_yearly = tuple(fees(built, tables, site, sites, link_bytes_per_s))
    wall_w = sum(pod.network.wall_w for pod in pods) + sum(group.count * group.wall_w for group in built)

    new, paid = ([lot for each in built if each.servers.paid == was for lot in each.lots] for was in (False, True))
    lots = (*new, *loose, *(lot for pod in pods for lot in pod.network.lots))
    lines = _purchases(lots, year, site)
    supported = lines["servers"] + lines["network"] + (_purchases(paid, year, site)["servers"] if paid else 0)
    if (life := life_years(site)) < len(lengths):
        lots = tuple(replace(lot, owned=with_renewals(lot.owned + 0 * year, life)) for lot in lots)
        lines = _purchases(lots, year, site)
    rented = sum(racks_rented(pod.groups, pod.network, tables, pod.site) for pod in pods)
    yearly = {
        "power": formulas.energy_cost(wall_w, site.per_kwh, site.pue),
        "space": rented * (12 * site.convert(site.rack_space)),
        "support": _running_total(supported) * site.support,
        "subscription": sum(fee.per_year for fee in paid_yearly),
        "staff": _people(built, site) * site.convert(site.salary),
        "replacements": sum(group.count * group.replacements for group in built) * price_level("drives", year, site),
    }
    lines |= {name: line * lengths.reshape(year.shape) for name, line in yearly.items()}
    return Costs(
        lines={name: np.broadcast_to(line, (len(lengths), *shape)) for name, line in lines.items()},
        yearly_wall_w=np.broadcast_to(wall_w, (len(lengths), *shape)),
        racks=np.broadcast_to(reduce(np.add, (pod.racks for pod in pods)).astype(int), shape),
        fits=reduce(
            np.logical_and, [*(pod.fits for pod in pods), *(group.fits | (group.count[-1] == 0) for group in built)]
        ),
        groups=built,
        pods=pods,
        lots=lots,
        site=site,
        lengths=lengths,
        fees=paid_yearly,
        sites=sites,
        link_bytes_per_s=link_bytes_per_s,
    )


def _pods(groups: Sequence[Built], tables: Tables, site: Site, sites: int) -> Iterator[Pod]:
    """Those of each site in turn. A mesh is one pod. Where a site holds just what the last did, so do its pods."""
    if site.mesh:
        pod = Pod.of(groups, tables, site)
        yield replace(pod, fits=pod.fits & (sites == 1))
        return
    last: list[Built] = []
    pods: list[Pod] = []
    for place, here in enumerate(deal(groups, sites)):
        if not _alike(here, last):
            numbers = sorted({group.servers.pod for group in here})
            pods = [Pod.of([group for group in here if group.servers.pod == n], tables, site) for n in numbers]
        last = here
        yield from (replace(pod, place=place) for pod in pods)


def _alike(some: Sequence[Built], others: Sequence[Built]) -> bool:
    return len(some) == len(others) and all(
        one.servers is other.servers and np.array_equal(one.count, other.count)
        for one, other in zip(some, others, strict=True)
    )


def _years(lengths: Array, dimensions: int) -> Array:
    """0, 1, 2... along the first axis, to broadcast against the designs."""
    return np.arange(len(lengths)).reshape(-1, *[1] * dimensions)


def _in_service(group: Servers, year: Array) -> Array:
    """The group's count in every year. A server that is bought stays, and one that is paid for may retire."""
    if not 0 < len(group.in_service) <= len(year):
        raise ValueError(f"in_service has {len(group.in_service)} entries, but the horizon has {len(year)} years")
    counts = [np.asarray(group.in_service[0], dtype=float)]
    for later in range(1, len(year)):
        counts.append(
            np.maximum(counts[-1] * (not group.paid), group.in_service[min(later, len(group.in_service) - 1)])
        )
    stacked = np.stack(np.broadcast_arrays(*counts))
    return np.expand_dims(stacked, tuple(range(1, 1 + year.ndim - stacked.ndim)))


def _purchases(lots: Sequence[Lot], year: Array, site: Site, only: Basis | None = None) -> dict[str, Array]:
    """Each year buys what it owns beyond the year before, at that year's prices: all, or those of `only` one basis."""
    owned: dict[str, Array] = dict.fromkeys(CATEGORIES, np.zeros(year.shape))
    for lot in lots:
        for category in dict.fromkeys(item.table.category for item in lot.items):
            items = [item for item in lot.items if item.table.category == category]
            value = sum(i.value() * (i.table.basis == only)[i.part] if only else i.value() for i in items)
            owned[category] = owned[category] + lot.owned * value
    return {name: np.diff(value, axis=0, prepend=0) * price_level(name, year, site) for name, value in owned.items()}


def life_years(site: Site) -> int:
    """Hardware is renewed with the order of the year in which its life ends."""
    return max(math.floor(site.hardware_life_s / YEAR_S + 1e-9), 1)


def with_renewals(owned: Array, life: int) -> Array:
    """From what is owned in each year, all that has been bought by then, where each is bought again after its life."""
    bought = np.array(owned, dtype=float)
    for year in range(life, len(bought)):
        bought[year] += bought[year - life]
    return bought


def _running_total(yearly: Array) -> Array:
    return np.tensordot(np.tri(len(yearly)), yearly, 1)


def _people(groups: Sequence[Built], site: Site) -> Values:
    if site.staff is not None:
        return site.staff
    return BASE_STAFF + sum(group.count for group in groups) / SERVERS_PER_PERSON


def _share(part: Values, whole: Values) -> Array:
    return part / np.where(whole > 0, whole, 1)
