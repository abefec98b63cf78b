"""A cloud's bill for each month, in US dollars, for workloads that each have their storage class."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from sizing.capacity.arrays import Array
from sizing.spec.catalog.cloud_prices import Ceiling, CloudPrices, CloudService, Egress, Tier
from sizing.spec.need import Need
from sizing.spec.site import Site
from sizing.spec.units.quantities import GIB, MIB, YEAR_S

MONTH_S = YEAR_S / 12


@dataclass(frozen=True)
class Use:
    """What one workload stores and does in each month. `operations` are a whole month's, at the site's mean load."""

    need: Need
    stored_bytes: Array
    peak_ops_per_s: Array
    operations: Array

    @classmethod
    def of(cls, need: Need, site: Site, years: Array) -> Self:
        peak = np.array([need.offered_ops_per_s(year) for year in years])
        return cls(need, np.array([need.stored_bytes(year) for year in years]), peak, peak * site.mean_load * MONTH_S)

    @property
    def billed_bytes(self) -> Array:
        """A block volume is billed for its size, however little is written to it."""
        need = self.need
        promised = need.provisioned_bytes if need.interface == "rbd" and need.provisioned_bytes else 0
        return self.stored_bytes * max(promised / need.stored_bytes(), 1)

    @property
    def peak_bytes_per_s(self) -> Array:
        return self.peak_ops_per_s * self.need.io_size_bytes

    def metered_bytes_per_s(self, service: CloudService) -> Array:
        return self.peak_bytes_per_s * (1 - self.need.reads + self.need.reads / service.read_discount)

    def file_systems(self, ceiling: Ceiling) -> int:
        """Over how many the peak load must be split."""
        reads, writes = (self.peak_ops_per_s.max() * share for share in (self.need.reads, 1 - self.need.reads))
        size_bytes = self.need.io_size_bytes
        shares = (
            reads / min(ceiling.read_iops, ceiling.read_bytes_per_s / size_bytes),
            writes / min(ceiling.write_iops, ceiling.write_bytes_per_s / size_bytes),
        )
        return max(math.ceil(max(shares)), 1)

    @property
    def read_bytes(self) -> Array:
        return self.operations * self.need.reads * self.need.io_size_bytes

    @property
    def written_bytes(self) -> Array:
        return self.operations * (1 - self.need.reads) * self.need.io_size_bytes

    @property
    def deleted_bytes(self) -> Array:
        """What is written, and does not add to the data, replaces as much."""
        return np.maximum(self.written_bytes - self.stored_bytes * np.log1p(self.need.growth) / 12, 0)


def tiered(size_bytes: Array, tiers: Sequence[Tier]) -> Array:
    """A month's charge: Σ the tier's price × the units that fall into the tier."""
    charge, rest = np.zeros_like(size_bytes), size_bytes
    for tier in tiers:
        inside = np.minimum(rest, tier.next_bytes or np.inf)
        charge, rest = charge + inside / tier.per_bytes * tier.price, rest - inside
    return charge


def provisioning(service: CloudService, stored_bytes: Array, iops: Array, bytes_per_s: Array) -> Array:
    """A month's charge for the peak IOPS and throughput beyond what the stored data includes."""
    extra_iops, extra_bytes_per_s = beyond_included(service, stored_bytes, iops, bytes_per_s)
    return extra_iops * service.per_iops + extra_bytes_per_s / MIB * service.per_mib_per_s


def beyond_included(service: CloudService, stored_bytes: Array, iops: Array, bytes_per_s: Array) -> tuple[Array, Array]:
    units = np.ceil(stored_bytes / service.unit_bytes)
    extra_iops = np.maximum(iops - units * service.included_iops, 0)
    return extra_iops, np.maximum(bytes_per_s - units * service.included_bytes_per_s, 0)


def charged_egress_bytes(uses: Sequence[Use], egress: Egress, site: Site) -> Array:
    """What leaves a provider in each month, past what its stored data makes free."""
    beyond = sum(use.read_bytes * site.cloud_egress - use.stored_bytes * egress.free_times_stored for use in uses)
    return np.maximum(beyond, 0)


def monthly_usd(rented: Sequence[tuple[Use, CloudService]], prices: CloudPrices, site: Site) -> dict[str, Array]:
    """Each charge for a whole month. Tiers apply to all the workloads of a service, or of a provider, together.

    Objects that are deleted at a steady rate are billed for at least the rate times the least duration: Little's law.
    """
    none = np.zeros_like(rented[0][0].stored_bytes)
    stored: dict[CloudService, Array] = defaultdict(lambda: none)
    lines: dict[str, Array] = defaultdict(lambda: none)
    leaving: dict[Egress, list[Use]] = defaultdict(list)
    for use, service in rented:
        need, size, name = use.need, use.billed_bytes, service.service
        object_bytes = need.object_size_bytes or need.io_size_bytes
        padded = (max(object_bytes, service.least_object_bytes) + service.object_overhead_bytes) / object_bytes
        overhead = tiered(size * service.standard_overhead_bytes / object_bytes, prices.s3.storage)
        unexpired = np.maximum(use.deleted_bytes * service.least_duration_s / MONTH_S - size, 0)
        per_1000 = need.reads * service.per_1000_reads + (1 - need.reads) * service.per_1000_writes
        charges = {
            "least object size and overheads": tiered(size * (padded - 1), service.storage) + overhead,
            "early deletion": tiered(unexpired * padded, service.storage),
            "requests": use.operations / 1000 * per_1000,
            "retrieval": use.read_bytes / GIB * service.per_gib_read,
            "writes": use.written_bytes / GIB * service.per_gib_written,
            "provisioned speed": provisioning(service, size, use.peak_ops_per_s, use.metered_bytes_per_s(service)),
        }
        lines.update({f"{name} {what}": lines[f"{name} {what}"] + charge for what, charge in charges.items()})
        stored[service] = stored[service] + size
        leaving[service.egress or prices.egress].append(use)
    storage = {f"{service.service} storage": tiered(size, service.storage) for service, size in stored.items()}
    egress = sum((tiered(charged_egress_bytes(uses, each, site), each.tiers) for each, uses in leaving.items()), none)
    return storage | lines | {"Egress": egress}
