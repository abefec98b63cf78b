"""How well the evidence supports a prediction: the nearest measurements, what lies beyond them, and the tail."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from sizing.performance.calibration import Calibration, Case, load_calibration
from sizing.performance.cluster_nodes import Placed
from sizing.performance.defaults import nodes_of
from sizing.performance.demands.operations import Flow
from sizing.performance.hardware import AMPLE_LINK_BYTES_PER_S, DriveSet, Nodes
from sizing.spec.ceph import RELEASES
from sizing.spec.cluster import Cluster, Pool
from sizing.spec.units.display import format_bytes, format_io_size, format_link, format_number, plural
from sizing.spec.units.quantities import GBIT, KIB

TAIL_IO_BYTES = 16 * KIB
VIRTUAL = "the calibration is from virtual machines or files: it describes that lab, and no real hardware"
_NINES = {"p95": math.log10(20), "p99": 2.0, "p99.9": 3.0, "p99.99": 4.0}
_MEDIA = {"nvme": "NVMe", "sata_ssd": "SATA SSDs", "sas_ssd": "SAS SSDs", "hdd": "HDDs"}


@dataclass(frozen=True)
class Neighbour:
    """A measured setup near the prediction, and how it differs."""

    setup: str
    source: str
    differences: tuple[str, ...]


def main_drives(placed: Placed) -> tuple[Nodes, DriveSet]:
    """The nodes and drives that take the largest part of a flow."""
    _, nodes, at = max(
        ((share * spread.count, nodes, at) for _, nodes, spread in placed.kinds for at, share in spread.data.items()),
        key=lambda entry: entry[0],
    )
    return nodes, nodes.drives[at]


def case_of(placed: Placed, setup: str = "this cluster") -> Case:
    (nodes, drives), load = main_drives(placed), placed.flow.load
    return Case(
        setup=setup,
        media=drives.media,  # type: ignore[arg-type]
        release=nodes.ceph.release,
        filestore=nodes.ceph.filestore,
        nodes=int(placed.kinds[0][2].nodes),
        drives=float(drives.count),
        cores=float(nodes.cores),
        link_gbit=float(nodes.public_bytes_per_s) / GBIT,
        s3=load.interface == "s3",
        erasure=placed.flow.protection.erasure,
        io_bytes=load.io_size_bytes,
        ops="read" if load.reads == 1 else "write" if load.reads == 0 else "mixed",
        light=placed.light,
    )


def hardware_of(nodes: Nodes) -> str:
    """What a calibration must match: a node's cores and drives. Their number and links may differ."""
    drives = ", ".join(f"{each.count:g} x {format_bytes(float(each.size_bytes))} {each.media}" for each in nodes.drives)
    return f"{nodes.cores:g} cores, {drives}"


def hardware_in(cluster: Cluster, virtual: bool) -> set[str]:
    """A cluster's nodes. Virtual machines and files share a host, so for them the number of nodes must match too."""
    among = f", among {plural(sum(group.count for group in cluster.nodes), 'node')}" if virtual else ""
    return {hardware_of(nodes_of(cluster, group)) + among for group in cluster.nodes}


def calibration_for(
    cluster: Cluster, pool: Pool, calibration: Calibration | None
) -> tuple[Calibration, tuple[str, ...]]:
    """A user's calibration holds for pools on the hardware that it was made on, and others get the shipped one.

    The second value has the warnings that go with the choice.
    """
    if calibration is None or not calibration.hardware:
        return calibration or load_calibration(), ()
    holders = tuple(group for group in cluster.nodes if pool.device_class in group.classes and not calibration.virtual)
    used = cluster.model_copy(update={"nodes": holders or cluster.nodes})
    if hardware_in(used, calibration.virtual) <= set(calibration.hardware):
        return calibration, (VIRTUAL,) if calibration.virtual else ()
    warning = f"the calibration is for other nodes ({'; '.join(calibration.hardware)}), so the shipped one is used"
    return load_calibration(), (warning,)


def _distances(case: Case, other: Case) -> dict[str, float]:
    """How far a measured case is from another, by trait. A factor of e in a count weighs its coefficient."""

    def ratio(name: str) -> float:
        return abs(math.log(getattr(case, name) / getattr(other, name)))

    linked = max(case.link_gbit, other.link_gbit) * GBIT < AMPLE_LINK_BYTES_PER_S
    return {
        "media": (case.media != other.media) * (8 if "hdd" in (case.media, other.media) else 2),
        "s3": 3 * (case.s3 != other.s3),
        "io_bytes": 0.7 * ratio("io_bytes"),
        "ops": (case.ops != other.ops) * (0.5 if "mixed" in (case.ops, other.ops) else 2),
        "erasure": 1.5 * (case.erasure != other.erasure),
        "filestore": 1.0 * (case.filestore != other.filestore),
        "light": 1.0 * (case.light != other.light),
        "release": 0.15 * abs(RELEASES.index(case.release) - RELEASES.index(other.release)),
        "nodes": 0.4 * ratio("nodes"),
        "drives": 0.5 * ratio("drives"),
        "cores": 0.5 * ratio("cores"),
        "link_gbit": 0.4 * ratio("link_gbit") * linked,
    }


def _traits(case: Case) -> dict[str, str]:
    return {
        "media": _MEDIA[case.media],
        "s3": "S3" if case.s3 else "no gateway",
        "io_bytes": f"{format_io_size(case.io_bytes)} I/O",
        "ops": f"{case.ops} load",
        "erasure": "erasure coding" if case.erasure else "replicas",
        "filestore": "FileStore" if case.filestore else "BlueStore",
        "light": "a light load" if case.light else "a heavy load",
        "release": case.release.title(),
        "nodes": plural(case.nodes, "node"),
        "drives": f"{plural(case.drives, 'drive')} a node",
        "cores": f"{plural(case.cores, 'core')} a node",
        "link_gbit": f"{format_link(case.link_gbit * GBIT)} links",
    }


def nearest(case: Case, calibration: Calibration, count: int = 3) -> tuple[Neighbour, ...]:
    """The measured setups most like a case, nearest first."""
    best: dict[str, Neighbour] = {}
    for other in sorted(calibration.cases, key=lambda each: sum(_distances(case, each).values())):
        if other.setup not in best and len(best) < count:
            distances, source = _distances(case, other), calibration.sources.get(other.setup, other.setup)
            named = tuple(text for trait, text in _traits(other).items() if distances[trait] > 0.14)
            best[other.setup] = Neighbour(other.setup, source, named)
    return tuple(best.values())


def _missing_kind(case: Case, cases: Sequence[Case]) -> str | None:
    """The broadest kind of case that this one belongs to and no measurement does."""
    media = _MEDIA[case.media]
    store = f"{'FileStore' if case.filestore else 'BlueStore'} on {media}"
    size = f"{'small' if case.small else 'large'} I/O with {store}"
    path = f"{size} {'through S3' if case.s3 else 'without a gateway'}"
    for trait, name in (("media", media), ("filestore", store), ("small", size), ("s3", path)):
        if not (cases := [other for other in cases if getattr(other, trait) == getattr(case, trait)]):
            return name
    return None


def was_measured(case: Case, cases: Sequence[Case]) -> bool:
    """Whether each direction of a load was run on such drives, through such an interface, at its size and depth."""
    traits = attrgetter("media", "s3", "erasure", "small", "light")
    ops = {other.ops for other in cases if traits(other) == traits(case)}
    return case.ops in ops or {"read", "write"} <= ops


def extrapolations(case: Case, placed: Placed, cases: Sequence[Case]) -> tuple[str, ...]:
    """Each way in which a prediction lies outside the measurements that set the coefficients."""
    found = []
    if kind := _missing_kind(case, cases):
        found.append(f"no measurement in the fit covers {kind}")
    for name, noun in (("nodes", "nodes"), ("cores", "cores a node")):
        value, seen = getattr(case, name), [getattr(other, name) for other in cases]
        if seen and not min(seen) / 1.5 <= value <= max(seen) * 1.5:
            found.append(f"{format_number(value)} {noun} is outside the {min(seen):g} to {max(seen):g} measured")
    newest = max((RELEASES.index(other.release) for other in cases), default=0)
    if RELEASES.index(case.release) > newest:
        found.append(f"{case.release.title()} is newer than any release measured, and is taken to be no faster")
    nodes, drives = main_drives(placed)
    if case.ops != "read" and (drives.flushes or (nodes.db and nodes.db.flushes)):
        found.append("SSDs without power-loss protection differ widely, and the evidence has one kind")
    if nodes.ceph.aged and case.media == "hdd":
        found.append("the evidence has one aged cluster, with small objects")
    if placed.degraded:
        found.append("speed during recovery follows mClock's reservations, with no measurement")
    return tuple(found)


def tail_over_mean(flow: Flow, media: str, statistic: str, calibration: Calibration) -> float | None:
    """A percentile of latency over its mean, below the knee of the curve. None where no evidence supports one.

    The only measured tails are for small replicated block I/O on NVMe, at p95 and p99.99. The percentiles between
    them are interpolated: the ratio's logarithm is linear in the number of nines.
    """
    load, tail = flow.load, calibration.tail
    alike = media == "nvme" and load.interface != "s3" and load.io_size_bytes <= TAIL_IO_BYTES
    if not alike or flow.protection.erasure or len(tail) < 2:
        return None
    along = (_NINES[statistic] - _NINES["p95"]) / (_NINES["p99.99"] - _NINES["p95"])
    return tail["p95"] * (tail["p99.99"] / tail["p95"]) ** along


def tails_s(flow: Flow, media: str, mean_s: float, delay_s: float, calibration: Calibration) -> dict[str, float] | None:
    """The percentiles that evidence supports. The `delay_s` between sites adds the same to each."""
    ratios = {statistic: tail_over_mean(flow, media, statistic, calibration) for statistic in _NINES}
    return {statistic: delay_s + (mean_s - delay_s) * ratio for statistic, ratio in ratios.items() if ratio} or None
