"""What the same need costs elsewhere, month by month, against owning: in public clouds, on tape, or as offered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from sizing.capacity.arrays import Array
from sizing.cost.cloud_bill import Use, beyond_included, charged_egress_bytes, monthly_usd
from sizing.cost.ownership import Costs, period_lengths
from sizing.cost.tape import tape_costs
from sizing.spec.catalog.cloud_prices import CloudPrices, CloudService, StorageClass, kind_of, storage_classes
from sizing.spec.need import Need
from sizing.spec.offers import Offer
from sizing.spec.site import Basis, Site
from sizing.spec.units import display
from sizing.spec.units.money import Money
from sizing.spec.units.quantities import TB

MOST_READS_THAT_WAIT = 0.1
"""A load with more reads than this share is no archive, and cannot wait for them. It is an estimate."""


@dataclass(frozen=True, kw_only=True)
class Alternative:
    """One other way to meet the whole need, in the site's currency. `spent` is what is paid by the end of each month.

    It holds the `workloads` that are named, and the others stay in the main provider's usual classes. A read starts
    after `wait_s`, and an object is billed for at least `least_duration_s`.
    """

    name: str
    lines: dict[str, float]
    spent: tuple[float, ...]
    workloads: tuple[str, ...]
    basis: Basis
    rented: bool = False
    wait_s: float = 0.0
    least_duration_s: float = 0.0
    source: str | None = None
    date: str | None = None

    @property
    def total(self) -> float:
        return self.spent[-1]

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "total": self.total} | {k: v for k, v in vars(self).items() if k != "spent"}


@dataclass(frozen=True)
class CloudComparison:
    """In the site's currency. `cloud` and `owned` are what has been spent by the end of each month.

    `lines` and `cloud` are for the provider's usual classes. `break_even_month` counts from 1. It is the first from
    which owning stays cheaper than those, or None if there is none. `classes` has every class that could serve, and
    tape, the cheapest first; `ruled_out` says why each other cannot. `offers` are the user's own. A cluster that
    `runs_vms` does more than any of them, so renting cannot win.
    """

    provider: str
    lines: dict[str, float]
    cloud: tuple[float, ...]
    owned: tuple[float, ...]
    break_even_month: int | None
    notes: tuple[str, ...]
    classes: tuple[Alternative, ...]
    offers: tuple[Alternative, ...]
    ruled_out: dict[str, str]
    runs_vms: bool

    @property
    def total(self) -> float:
        return self.cloud[-1]

    @property
    def best_rental(self) -> Alternative:
        """The cheapest class whose reads start at once, as a cluster's do."""
        return next(each for each in self.classes if not each.wait_s)

    @property
    def renting_wins(self) -> bool:
        return not self.runs_vms and self.best_rental.total < self.owned[-1]

    def to_dict(self) -> dict[str, Any]:
        """An option's `cloud`, for JSON."""
        return {
            "total": self.total,
            "break_even_month": self.break_even_month,
            "renting_wins": self.renting_wins,
            "classes": [each.to_dict() for each in self.classes],
            "offers": [each.to_dict() for each in self.offers],
            "ruled_out": self.ruled_out,
        }


def break_even_month(owned: Array, cloud: Array) -> int | None:
    dearer = np.flatnonzero(owned > cloud)
    month = int(dearer[-1]) + 2 if len(dearer) else 1
    return month if month <= len(owned) else None


def _why_it_cannot_wait(need: Need, wait_s: float) -> str | None:
    wait = f"a read waits {display.format_duration(wait_s)}"
    if wait_s and need.latency:
        return f"{wait}, and '{need.name}' has a limit on latency"
    if wait_s and need.ops_per_s and need.reads > MOST_READS_THAT_WAIT:
        return f"{wait}, and {display.format_percent(need.reads)} of the operations of '{need.name}' are reads"
    return None


def _why_not(use: Use, service: CloudService, site: Site) -> str | None:
    """Why a class cannot serve a workload, or None where it can."""
    need, egress = use.need, service.egress
    if service.on_hdds:
        too_fast = np.any(beyond_included(service, use.billed_bytes, use.peak_ops_per_s, use.peak_bytes_per_s))
        if too_fast or need.latency or not need.ops_per_s:
            return f"its HDDs serve only a stated, light load without a limit on latency, which rules out '{need.name}'"
    if egress and not egress.tiers and charged_egress_bytes([use], egress, site).any():
        return f"'{need.name}' reads more out of the cloud than its terms allow"
    return _why_it_cannot_wait(need, service.wait_s)


def _alternative(lines: Mapping[str, Array], holding: Sequence[Use], **keys: Any) -> Alternative:
    return Alternative(
        lines={name: float(charge.sum()) for name, charge in lines.items() if charge.any()},
        spent=tuple(np.cumsum(np.sum(list(lines.values()), axis=0)).tolist()),
        workloads=tuple(use.need.name for use in holding),
        **keys,
    )


@dataclass(frozen=True)
class _Market:
    """Prices some workloads over months, of which `lengths` are the shares that lie within the horizon."""

    needs: Sequence[Need]
    prices: CloudPrices
    site: Site
    lengths: Array

    @cached_property
    def uses(self) -> list[Use]:
        years = (np.arange(len(self.lengths)) + self.lengths / 2) / 12
        return [Use.of(need, self.site, years) for need in self.needs]

    @property
    def usual_services(self) -> list[CloudService]:
        return list(dict.fromkeys(self.prices.service_for(need.interface) for need in self.needs))

    def _rent(self, rented: Sequence[tuple[Use, CloudService]]) -> dict[str, Array]:
        rate = self.site.convert(Money(1 - self.site.cloud_discount, "USD")) * self.lengths
        return {name: usd * rate for name, usd in monthly_usd(rented, self.prices, self.site).items()} if rented else {}

    def _the_rest(self, taken: Sequence[Use]) -> list[tuple[Use, CloudService]]:
        others = (use for use in self.uses if all(use is not each for each in taken))
        return [(use, self.prices.service_for(use.need.interface)) for use in others]

    def usual(self) -> Alternative:
        name = " and ".join(service.service for service in self.usual_services)
        return _alternative(self._rent(self._the_rest(())), self.uses, name=name, basis="public", rented=True)

    def in_class(self, service: StorageClass, taken: Sequence[Use]) -> Alternative:
        lines = self._rent([*((use, service) for use in taken), *self._the_rest(taken)])
        terms = {key: getattr(service, key) for key in ("wait_s", "least_duration_s", "source", "date")}
        return _alternative(lines, taken, name=service.service, basis="public", rented=True, **terms)

    def on_tape(self, taken: Sequence[Use]) -> Alternative:
        tape = storage_classes().tape
        lines = tape_costs(taken, tape, self.site, self.lengths) | self._rent(self._the_rest(taken))
        terms = {key: getattr(tape, key) for key in ("name", "wait_s", "source", "date")}
        return _alternative(lines, taken, basis="estimated", **terms)

    def as_offered(self, offer: Offer) -> Alternative:
        stored_tb = np.sum([use.stored_bytes for use in self.uses], axis=0) / TB
        lines = {
            "Price": self.site.convert(offer.price) * (np.arange(len(self.lengths)) == 0),
            "By the year": self.site.convert(offer.per_year) * self.lengths / 12,
            "By the TB": self.site.convert(offer.per_tb_month) * stored_tb * self.lengths,
        }
        return _alternative(lines, self.uses, name=offer.name, basis="quoted")

    def others(self) -> Iterator[tuple[str, Alternative | str]]:
        """Each other class of a kind that the workloads use, and tape: its cost, or why it serves none of them."""
        for service in storage_classes().classes:
            own = [(use, _why_not(use, service, self.site)) for use in self._of_kind(service.kind)]
            if own:
                taken = [use for use, reason in own if not reason]
                yield service.service, self.in_class(service, taken) if taken else str(own[0][1])
        tape = storage_classes().tape
        if own := [(use, _why_it_cannot_wait(use.need, tape.wait_s)) for use in self._of_kind("s3")]:
            taken = [use for use, reason in own if not reason]
            yield tape.name, self.on_tape(taken) if taken else str(own[0][1])

    def splits(self) -> Iterator[str]:
        """A sentence for each load that is too much for one file system of a class."""
        services = (self.prices.file, *(each for each in storage_classes().classes if each.kind == "file"))
        for use, service in product(self._of_kind("file"), services):
            if service.ceiling and (count := use.file_systems(service.ceiling)) > 1:
                yield f"On {service.service}, the load of '{use.need.name}' must be split over {count} file systems."

    def _of_kind(self, kind: str) -> list[Use]:
        return [use for use in self.uses if kind_of(use.need.interface) == kind]


def compare_cloud(
    needs: Sequence[Need], costs: Costs, prices: CloudPrices, offers: Sequence[Offer] = ()
) -> CloudComparison:
    """Rent for the workloads as they grow, against the cash flow of one design that meets them."""
    lengths = period_lengths(12 * costs.lengths.sum())
    market, months = _Market(needs, prices, costs.site, lengths), np.arange(len(lengths))
    usual, others, year = market.usual(), dict(market.others()), months // 12
    running = (costs.running / costs.lengths)[year] * lengths / 12
    owned = np.cumsum(costs.purchases[year] * (months % 12 == 0) + running)
    classes = [usual, *(each for each in others.values() if isinstance(each, Alternative))]
    return CloudComparison(
        provider=prices.provider,
        lines=usual.lines,
        cloud=usual.spent,
        owned=tuple(owned.tolist()),
        break_even_month=break_even_month(owned, np.array(usual.spent)),
        notes=tuple(_notes(market, classes, costs)),
        classes=tuple(sorted(classes, key=lambda each: each.total)),
        offers=tuple(map(market.as_offered, offers)),
        ruled_out={name: each for name, each in others.items() if isinstance(each, str)},
        runs_vms=any(group.servers.runs_vms for group in costs.groups),
    )


def _notes(market: _Market, classes: Sequence[Alternative], costs: Costs) -> Iterator[str]:
    site, sources = market.site, dict[tuple[str | None, str | None], list[str]]()
    named = [(each.service, each.source, each.date) for each in market.usual_services]
    for name, source, date in [*named, *((each.name, each.source, each.date) for each in classes if each.source)]:
        sources.setdefault((source, date), []).append(name)
    yield from (f"{'; '.join(names)} ({date}): {source}." for (source, date), names in sources.items())
    load, egress, discount = map(display.format_percent, (site.mean_load, site.cloud_egress, site.cloud_discount))
    yield (
        f"The mean load is {load} of what is asked (site.mean_load), {egress} of the bytes read leave the cloud "
        f"(site.cloud_egress), and the discount is {discount} (site.cloud_discount)."
    )
    if idle := [need.name for need in market.needs if not need.ops_per_s]:
        yield f"No load is stated for {', '.join(idle[:5])}, so no requests, retrieval or egress are billed for it."
    yield from market.splits()
    yield (
        "The clouds' figures leave out compute, support plans, staff, the link to the cloud, restored copies, and "
        "moving the data in or out again. Whether a cloud meets the latency that is asked for is not checked."
    )
    if costs.sites > 1:
        yield "The cluster outlasts the loss of a site. A block volume lies in one zone, and is priced without a copy."
