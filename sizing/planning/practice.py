"""Rules of practice that choose what is searched: the formulas allow more than an architect would sign unasked.

None of them looks at how much is needed, so none makes a cliff in the cost. The rules that do are constraints.
docs/search.md lists both kinds, with the key that overrides each. A threshold without a source is an estimate.
"""

from functools import cache

from sizing.capacity import floors, offers
from sizing.capacity.tolerance import STRETCHED, outlasts_a_site
from sizing.spec.ceph import Ceph
from sizing.spec.need import Need
from sizing.spec.protection import Protection, Survive
from sizing.spec.scenario import Limits
from sizing.spec.units.quantities import GBIT, TB

LEAST_DRIVES = 4
"""With fewer, one drive is too large a share of its host. Red Hat and IBM ask for at least four OSDs in a node."""

THREADS_FOR_TWO_OSDS = 16
"""A second OSD on an NVMe drive adds speed only past this many threads a drive ("Ceph Reef: 1 or 2 OSDs per NVMe?")."""

MOST_THREADS_PER_DRIVE, THREADS_FOR_SERVICES = {"hdd": 4, "sata_ssd": 8, "sas_ssd": 8, "nvme": 24}, 32
"""A CPU with more than its drives and a node's other daemons can use is not offered."""

FLASH_BYTES_PER_LINK_RATE, FLASH_BYTES_ON_ANY_LINK = 2.5 * TB / GBIT, 160 * TB
"""Past ten drives of 15.36 TB, a node holds this much flash for each Gb/s of one network: 500 TB on 2 x 100 GbE."""

EVERY_CHANNEL_FROM_BYTES_PER_S = 100 * GBIT
"""Each byte on a link crosses memory several times, so behind ports this fast every memory channel has a DIMM."""

_SLOWEST_LINK_BYTES_PER_S = 25 * GBIT
"""Proxmox's manual advises this much with NVMe. Slower links save little, and lengthen every rebuild."""

_CODES = (Protection(2, 2), Protection(4, 2), Protection(6, 2), Protection(4, 3), Protection(8, 3), Protection(8, 4))
_CODES_TWO_TO_A_DOMAIN = (Protection(4, 2, 2), Protection(5, 3, 2), Protection(7, 3, 2))
_WIDEST_ACROSS_SITES = 10


def replicas(survive: Survive) -> Protection:
    """The fewest that survive enough, from three up to the ten that Ceph allows."""
    return next((scheme for m in range(2, 9) if offers(scheme := Protection(1, m), survive)), Protection(1, 9))


@cache
def protections(survive: Survive, sites: int = 1, msr: bool = False) -> tuple[Protection, ...]:
    """Replicas, and the codes in common use. A code is left out where the same k with less parity will do.

    2x and m = 1 have no redundancy left while a domain is down, and k + 2 past k = 6 rebuilds too slowly. Across
    sites, a code has one more parity shard than a site holds. With `msr`, two shards may share a failure domain.
    """
    if sites == 2:
        return (STRETCHED,)
    least_m = max(survive.data, survive.io + 1, 2)
    codes = [code for code in _CODES if code.m >= least_m] or [Protection(8, least_m)]
    if sites > 2:
        even = [
            Protection((sites - 1) * each - 1, each + 1) for each in (1, 2, 3) if sites * each <= _WIDEST_ACROSS_SITES
        ]
        codes = [code for code in (*even, *codes) if code.erasure and outlasts_a_site(code, sites)]
    by_k = {code.k: code for code in reversed(codes) if offers(code, survive)}
    shared = _CODES_TWO_TO_A_DOMAIN if msr and sites == 1 else ()
    return tuple(
        each for each in (replicas(survive), *(by_k[k] for k in sorted(by_k)), *shared) if offers(each, survive)
    )


def link_rates(limits: Limits) -> tuple[float, float]:
    """The slowest and the fastest port."""
    fastest = limits.max_network.port_bytes_per_s if limits.max_network else float("inf")
    return limits.min_network.port_bytes_per_s if limits.min_network else _SLOWEST_LINK_BYTES_PER_S, fastest


def threads_per_drive(media: str, cores_per_osd: float | None, *, advised: bool) -> float:
    """For an SSD, the top of the range in Ceph's hardware recommendations. An HDD gets the floor, as it binds first."""
    if cores_per_osd:
        return cores_per_osd * floors.THREADS_PER_CORE
    return floors.OSD_THREADS[media][advised and media != "hdd"]


def needs_flash(need: Need) -> bool:
    """Bucket indexes and CephFS metadata belong on flash, as OSDs or as DB drives."""
    return need.interface == "cephfs" or (need.interface == "s3" and need.index in (None, "flash"))


def needs_flash_osds(need: Need) -> bool:
    """A metadata server's journal is data, and not keys, so a DB drive would leave it on the HDDs."""
    return need.interface == "cephfs"


def db_share(need: Need, protection: Protection, ceph: Ceph) -> float:
    """The block.db for a workload's HDDs, as a share of their size."""
    stated = need.object_size or need.objects or (need.io_size and need.interface != "cephfs")
    return floors.db_share(need.interface, ceph, need.object_size_bytes if stated else None, protection.k)
