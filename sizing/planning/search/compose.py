"""Compose nodes from parts that physically fit and that meet Ceph's floors."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from sizing.capacity import db_devices_needed, floors
from sizing.capacity.arrays import Array, Values, largest
from sizing.cost import Tables, fit_memory
from sizing.cost.memory import LEAST_CHANNELS
from sizing.planning import practice, services
from sizing.planning.parts_on_sale import PartsOnSale
from sizing.planning.requirements import Requirements
from sizing.planning.search.builds import FLASH, NONE, PORTS_PER_NETWORK, Builds
from sizing.spec.catalog.parts import NodeModel
from sizing.spec.ceph import Ceph
from sizing.spec.hardware import Reserved
from sizing.spec.need import Need

_DRIVE_COUNTS = (4, 5, 6, 8, 10, 12, 16, 20, 24, 30, 36, 45, 60, 72, 90)
_MEDIA = ("hdd", "sata_ssd", "sas_ssd", "nvme")
_FLASH_COUNTS = (1, 2)


@dataclass(frozen=True)
class NodeRules:
    """All that the choice of nodes depends on. Nodes are composed at the listed prices, whatever a what-if says.

    `requirements` are any of those that have these rules.
    """

    requirements: Requirements = field(compare=False)
    tables: Tables
    ceph: Ceph
    guests: Reserved
    runs_machines: bool
    slowest_link_bytes_per_s: float
    fastest_link_bytes_per_s: float
    most_node_bytes: int | None
    cores_per_osd: float | None
    channels: int | None
    any_cpu: bool

    @classmethod
    def of(cls, requirements: Requirements) -> "NodeRules":
        scenario, limits = requirements.scenario, requirements.scenario.limits
        slowest, fastest = practice.link_rates(limits)
        return cls(
            requirements=requirements,
            tables=requirements.parts.listed,
            ceph=scenario.ceph,
            guests=services.reserved(requirements),
            runs_machines=scenario.virtual_machines is not None,
            slowest_link_bytes_per_s=slowest,
            fastest_link_bytes_per_s=fastest,
            most_node_bytes=limits.max_node_capacity_bytes,
            cores_per_osd=limits.min_cores_per_osd,
            channels=limits.min_memory_channels,
            any_cpu=bool(limits.parts or scenario.virtual_machines or (limits.min_cores_per_osd or 0) > 2),
        )

    @property
    def parts(self) -> PartsOnSale:
        return self.requirements.parts


def _db_shares(requirements: Requirements, needs: Sequence[Need]) -> list[Array]:
    """For each workload, the DB that it takes under each of its protections."""
    ceph = requirements.scenario.ceph
    return [np.array([practice.db_share(n, each, ceph) for each in requirements.protections_for(n)]) for n in needs]


def _least_db_share(shares: Sequence[Array], ceph: Ceph) -> float:
    """What some workloads take whatever their protections. Nodes are composed with this."""
    return float(max((each.min() for each in shares), default=floors.db_share("rbd", ceph)))


def compose(requirements: Requirements, needs: Sequence[Need], media: str | None = None) -> tuple[Builds, ...]:
    """Every node that may hold some workloads, by kind: composed ones and fixed models, or only the models named.

    Given a `media`, only the nodes with such data drives.
    """
    rules, every = NodeRules.of(requirements), [media] if media else _MEDIA
    kinds = (
        kind
        for share in (None, _least_db_share(_db_shares(requirements, needs), rules.ceph))
        for each in every
        for kind in _kinds(rules, each, share)
    )
    allowed = (_with_flash_of(kind, rules.tables, _flash_allowed(requirements, needs, kind.media)) for kind in kinds)
    return tuple(filter(len, allowed))


def _flash_allowed(requirements: Requirements, needs: Sequence[Need], media: str) -> tuple[bool, bool] | None:
    """Whether the data drives may be TLC, and whether QLC. None where the scenario does not tell them apart."""
    tlc, qlc = (all(requirements.allows(need, media, flash) for need in needs) for flash in ("tlc", "qlc"))
    return None if tlc == qlc else (tlc, qlc)


@lru_cache(maxsize=32)
def _with_flash_of(kind: Builds, tables: Tables, allowed: tuple[bool, bool] | None) -> Builds:
    return kind if allowed is None else kind.take(np.where(kind.on_qlc(tables), allowed[1], allowed[0]))


@lru_cache(maxsize=128)
def _kinds(rules: NodeRules, media: str, db_share: float | None) -> tuple[Builds, ...]:
    """The kinds with DB drives of a share of the data drives or, without one, the kinds that have none."""
    composed = None if rules.parts.only_models else _composed(rules, media, db_share)
    fixed = (_fixed(rules, position) for position in range(len(rules.parts.models)))
    kinds: dict[tuple[object, ...], list[Builds]] = {}
    for each in (each for each in (composed, *fixed) if each and each.media == media):
        if bool(each.db_media) == bool(db_share) and len(kept := _fitted(each, rules.requirements, (), False)[0]):
            kinds.setdefault((each.media, each.db_media, each.has_flash), []).append(kept)
    return tuple(first.joined(others) for first, *others in kinds.values())


def _composed(rules: NodeRules, media: str, db_share: float | None) -> Builds | None:
    drives = rules.tables.drives
    if all(drives.parts[at].media != media for at in drives.offered) or (db_share and media != "hdd"):
        return None
    return _with_db(_bare(rules, media), rules.tables, db_share)[0] if db_share else _bare(rules, media)


@lru_cache(maxsize=8)
def flash_choices(tables: Tables) -> list[Array]:
    """The part and the count of each way to put NVMe OSDs beside HDDs."""
    return _cross(log_drives(tables), np.array(_FLASH_COUNTS))


def fitted_out(
    builds: Builds, requirements: Requirements, needs: Sequence[Need], picks: Array, *, gateways: bool
) -> tuple[Builds, Array]:
    """The nodes with at least the memory for what runs on them, and DB drives in the bays that flash OSDs leave.

    The DB is for the protections that each row `picks`. Nodes that cannot take it all are left out, and the second
    value has the rows that are kept.
    """
    rows = np.arange(len(builds))
    if builds.db_media and (builds.model == NONE).any():
        shares = _db_shares(requirements, needs)
        least = _least_db_share(shares, requirements.scenario.ceph)
        share = largest([least, *(each[own] for each, own in zip(shares, picks, strict=True))])
        if builds.has_flash or np.any(share > least):
            builds, rows = _with_db(builds, requirements.parts.listed, share)
    builds, kept = _fitted(builds, requirements, needs, gateways)
    return builds, rows[kept]


def kept_for_ceph(builds: Builds, requirements: Requirements, needs: Sequence[Need], gateways: bool) -> services.Kept:
    running = services.on_each_node(requirements, needs, builds.cores(requirements.parts.listed), gateways=gateways)
    return services.kept_for_ceph(requirements, builds.all_osds, running)


def _cross(*choices: Array) -> list[Array]:
    return [grid.ravel() for grid in np.meshgrid(*choices, indexing="ij")]


def _drive_counts(bays: int, sparse: bool) -> list[int]:
    """From a third of the bays to all of them. A node that is bought for its CPUs may be more `sparse`."""
    return (
        sorted({bays, *(n for n in _DRIVE_COUNTS if bays / 3 * (not sparse) <= n < bays)})
        if bays >= practice.LEAST_DRIVES
        else []
    )


def _shells(tables: Tables, media: str, sparse: bool) -> Array:
    """Rows of chassis, CPU, sockets and drive count. SSDs take HDD bays only where no chassis has SSD bays."""
    chassis = {at: tables.chassis.parts[at] for at in tables.chassis.offered}
    has_ssd_bays = any(each.ssd_bays for each in chassis.values())
    bays = {"hdd": "hdd_bays", "nvme": "nvme_bays"}.get(media, "ssd_bays" if has_ssd_bays else "hdd_bays")
    rows = [
        (at, cpu, sockets, count)
        for at, shell in chassis.items()
        if bays == "hdd_bays" or getattr(shell, bays) >= shell.hdd_bays
        for cpu in tables.cpus.offered
        for sockets in (1, 2, 4)
        if shell.takes(tables.cpus.parts[cpu], sockets)
        for count in _drive_counts(getattr(shell, bays), sparse)
    ]
    return np.array(rows, dtype=int).reshape(-1, 4)


def _networks(rules: NodeRules) -> Array:
    """Rows of port rate and cluster ports. Where no link that is allowed is as fast as it should be, the fastest."""
    nics = rules.tables.nics
    allowed = np.unique(np.minimum(nics["speed_bytes_per_s"][nics.offered], rules.fastest_link_bytes_per_s))
    rates = allowed[allowed >= min(allowed[-1], rules.slowest_link_bytes_per_s)]
    return np.array([(rate, ports) for ports in (0, PORTS_PER_NETWORK) for rate in rates])


def _bare(rules: NodeRules, media: str) -> Builds:
    tables = rules.tables
    shells, networks = _shells(tables, media, rules.runs_machines and media != "hdd"), _networks(rules)
    parts = np.array([at for at in tables.drives.offered if tables.drives.parts[at].media == media])
    shell, drive, network, osds = _cross(np.arange(len(shells)), parts, np.arange(len(networks)), np.array([1, 2]))
    chassis, cpu, sockets, drives = shells[shell].T
    rate, cluster_ports = networks[network].T
    none = np.zeros_like(shell)
    builds = Builds(
        media=media,
        db_media=None,
        **{"chassis": chassis, "cpu": cpu, "sockets": sockets, "drive": drive, "drives": drives, "osds": osds},
        **dict.fromkeys(("memory_bytes", "db", "dbs", "flash", "flashes"), none),
        **dict.fromkeys(("public_port_bytes_per_s", "cluster_port_bytes_per_s"), rate),
        public_ports=none + PORTS_PER_NETWORK,
        cluster_ports=cluster_ports.astype(int),
        model=none + NONE,
    )
    threads = (builds.cores(tables) - rules.guests.cores) * floors.THREADS_PER_CORE
    second_helps = (threads > practice.THREADS_FOR_TWO_OSDS * drives) & (media == FLASH and not rules.runs_machines)
    used = threads <= practice.MOST_THREADS_PER_DRIVE[media] * drives + practice.THREADS_FOR_SERVICES
    worth_it = ((osds == 1) | second_helps) & (used | rules.any_cpu)
    most_flash_bytes = np.maximum(
        practice.FLASH_BYTES_PER_LINK_RATE * rate * PORTS_PER_NETWORK, practice.FLASH_BYTES_ON_ANY_LINK
    )
    linked = (builds.raw_bytes(tables) <= most_flash_bytes) | (media == "hdd" or bool(rules.most_node_bytes))
    return builds.take(worth_it & linked & (1 + (cluster_ports > 0) <= tables.chassis["nic_slots"][chassis]))


def log_drives(tables: Tables) -> Array:
    """NVMe drives that take small writes well, which QLC does not."""
    parts = tables.drives.parts
    return np.array([at for at in tables.drives.offered if parts[at].media == FLASH and not parts[at].is_qlc], int)


def _with_db(builds: Builds, tables: Tables, share: Values) -> tuple[Builds, Array]:
    """With the cheapest NVMe DB drives that are large and many enough, in the free bays; and the rows that have any."""
    parts, sizes = log_drives(tables), tables.drives["size_bytes"]
    if not len(parts):
        return builds.take(parts), parts
    hdds, hdd_bytes = builds.drives[:, None], sizes[builds.drive][:, None]
    counts = db_devices_needed(hdds, hdd_bytes, np.reshape(share, (-1, 1)), FLASH, sizes[parts])
    free_bays = tables.chassis["nvme_bays"][builds.chassis] - builds.flashes
    price = np.where(counts <= free_bays[:, None], counts * tables.drives.price[parts], np.inf)
    best, fixed = price.argmin(axis=1), builds.model != NONE
    db, dbs = np.where(fixed, [builds.db, builds.dbs], [parts[best], counts[np.arange(len(builds)), best]]).astype(int)
    rows = np.flatnonzero(fixed | np.isfinite(price.min(axis=1)))
    return replace(builds, db_media=FLASH, db=db, dbs=dbs).take(rows), rows


def _fitted(builds: Builds, requirements: Requirements, needs: Sequence[Need], gateways: bool) -> tuple[Builds, Array]:
    """A composed node gets the memory that Ceph advises. A model must have it or, where it is named, Ceph's floor."""
    tables, limits = requirements.parts.listed, requirements.scenario.limits
    threads, needed_bytes = kept_for_ceph(builds, requirements, needs, gateways)
    fast = builds.public_port_bytes_per_s >= practice.EVERY_CHANNEL_FROM_BYTES_PER_S
    channels = limits.min_memory_channels or np.where(fast, tables.cpus["memory_channels"][builds.cpu], LEAST_CHANNELS)
    memory = fit_memory(tables, builds.chassis, builds.sockets, np.maximum(needed_bytes, builds.memory_bytes), channels)
    composed = builds.model == NONE
    fits = np.where(composed, memory.fits, builds.memory_bytes >= needed_bytes)
    fits &= builds.cores(tables) * floors.THREADS_PER_CORE >= threads
    raw_bytes = builds.raw_bytes(tables) + builds.flashes * tables.drives["size_bytes"][builds.flash]
    rows = np.flatnonzero(fits & (raw_bytes <= (limits.max_node_capacity_bytes or np.inf)))
    installed_bytes = np.where(composed, memory.installed_bytes, builds.memory_bytes)
    return replace(builds, memory_bytes=installed_bytes).take(rows), rows


def _fixed(rules: NodeRules, position: int) -> Builds | None:
    """A node model as one row: one kind of data drive, and perhaps NVMe OSDs beside HDDs and one kind of DB drive."""
    drives, servers = rules.tables.drives.parts, rules.parts.models[position]
    media = [drives[fitted.part].media for fitted in servers.drives]
    public, cluster = servers.public, servers.cluster or replace(servers.public, count=0)
    too_fast = max(public.bytes_per_s, cluster.bytes_per_s) > rules.fastest_link_bytes_per_s
    too_slow = public.bytes_per_s < min(rules.slowest_link_bytes_per_s, rules.fastest_link_bytes_per_s)
    if (media[1:] and media != ["hdd", FLASH]) or servers.db_drives[1:] or too_fast:
        return None
    if too_slow and not rules.parts.only_models:
        return None
    row = {name: getattr(servers, name) for name in ("chassis", "cpu", "sockets", "memory_bytes")}
    slots = {"drive": servers.drives[:1], "flash": servers.drives[1:], "db": servers.db_drives}
    for (part, fitted), count in zip(slots.items(), ("drives", "flashes", "dbs"), strict=True):
        row |= {part: fitted[0].part, count: fitted[0].count} if fitted else {part: 0, count: 0}
    for name, ports in (("public", public), ("cluster", cluster)):
        row |= {f"{name}_port_bytes_per_s": ports.bytes_per_s, f"{name}_ports": ports.count}
    row |= {"osds": rules.parts.catalog.get(NodeModel, servers.name).drives[0].osds, "model": position}
    db_media = drives[servers.db_drives[0].part].media if servers.db_drives else None
    return Builds(media[0], db_media, **{name: np.array([value]) for name, value in row.items()})
