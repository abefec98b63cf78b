"""A lab archive: the folder in which `cephlab run` keeps a plan's points and the state of the cluster under them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from sizing.spec import files
from sizing.spec.base import Document, Model
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError
from sizing.spec.lab import Lab
from sizing.spec.lab.plan import ClientLoad, Failure, Operation, Plan, Profile, Tool
from sizing.spec.protection import Scheme
from sizing.spec.units import display

MANIFEST, CLUSTER, EVIDENCE, POINTS, RAW = "archive.json", "cluster.yml", "evidence.yml", "points", "raw"

_CAVEATS = {
    "files": "The OSDs were files, so these results describe this lab alone and no real hardware.",
    "vm": "The hosts were virtual machines, so these results describe this lab alone and no real hardware.",
}


class Case(Model):
    """One combination of a step's sweep. What does not apply to the tool is None.

    A baseline runs on `host`; a network one sends to `peer` over `network`. `objects` is a fill's count at the end.
    `rate` is the operations a second that are offered, and `client_load` what clients do during a rebuild.
    """

    step: str
    tool: Tool
    duration_s: float
    ramp_s: float = 0
    together: str | None = None
    osds_per_drive: int | None = None
    settings: dict[str, str] = {}
    sites: int | None = None
    pieces_per_domain: int | None = None
    protection: Scheme | None = None
    pg_num: int | None = None
    stripe_unit_bytes: int | None = None
    ec_optimizations: bool = False
    failure_domain: str | None = None
    device_class: str | None = None
    index: Literal["indexed", "indexless"] | None = None
    rgw_chunk_bytes: int | None = None
    failure: Failure = "none"
    io_size_bytes: int | None = None
    reads: float | None = None
    pattern: Literal["random", "sequential"] | None = None
    gateways: int | None = None
    host: str | None = None
    peer: str | None = None
    network: Literal["public", "cluster"] | None = None
    objects: int | None = None
    operation: Operation | None = None
    client_load: ClientLoad | None = None
    rate: float | None = None
    clients: int = 1
    queue_depth: int = 1

    @property
    def rate_each(self) -> float | None:
        """The operations a second that one client offers."""
        return self.rate and self.rate / self.clients

    @property
    def in_flight(self) -> int:
        return self.clients * self.queue_depth

    @property
    def curve(self) -> str:
        """The case in words, without its load. The cases of one curve differ in load or in objects written alone."""
        mix = {None: None, 0.0: "write", 1.0: "read"}.get(self.reads, f"{display.format_percent(self.reads or 0)} read")
        words = [
            self.io_size_bytes
            and " ".join(filter(None, [display.format_io_size(self.io_size_bytes), self.pattern, mix])),
            self.operation,
            {None: None, "none": "no client load"}.get(self.client_load, f"while clients {self.client_load}"),
            self.protection and str(self.protection),
            self.ec_optimizations and "optimised",
            self.pg_num and f"{self.pg_num} PGs",
            self.osds_per_drive and f"{display.plural(self.osds_per_drive, 'OSD')} a drive",
            self.gateways and display.plural(self.gateways, "gateway"),
            self.index == "indexless" and "indexless",
            self.rgw_chunk_bytes and f"{display.format_io_size(self.rgw_chunk_bytes)} chunks",
            self.failure != "none" and self.failure.replace("_", " "),
            self.together and "together",
            f"{self.host} to {self.peer} ({self.network})" if self.peer else self.host,
            *(f"{name}={value}" for name, value in self.settings.items()),
        ]
        return ": ".join(filter(None, [self.step, ", ".join(str(word) for word in words if word)]))

    @property
    def load(self) -> str:
        """Clients x queue depth and, in a fill, how far it has come."""
        filled = f", to {display.plural(self.objects, 'object')}" if self.objects else ""
        return f"{self.clients} x {self.queue_depth}{filled}"


class Rates(Model):
    """What all clients got together. The percentiles, such as `p99`, come from the sum of their histograms."""

    bytes_per_s: float
    iops: float | None = None
    mean_latency_s: float | None = None
    percentiles_s: dict[str, float] = {}

    @property
    def speed(self) -> float:
        """What loads of one kind are compared by: bytes a second, or operations where they move no data."""
        return self.bytes_per_s or self.iops or 0


class Rebuild(Model):
    """The raw bytes that a stopped host held, and all that got a new place: CRUSH moves some that were not lost."""

    lost_bytes: float
    moved_bytes: float
    clients: Rates | None = None


class Usage(Model):
    """What one host used during a point. None stands for what the host does not count.

    `energy_source` is `ipmi` for the whole server, or `rapl` for its processors and memory alone.
    """

    cpu_s: float | None = None
    public_in_bytes: int | None = None
    public_out_bytes: int | None = None
    cluster_in_bytes: int | None = None
    cluster_out_bytes: int | None = None
    drive_read_bytes: int | None = None
    drive_write_bytes: int | None = None
    energy_j: float | None = None
    energy_source: Literal["ipmi", "rapl"] | None = None


class Point(Document):
    """One repeat of one case. A point that failed has a `failure` and no rates.

    The clients moved `client_bytes` in `seconds`. Usage is counted over `metered_s`, which includes starting the tools.
    `unsteady` says why the point does not stand for a steady load, where it does not.
    The `total` of a `rebuild` is its lost bytes over the `seconds` that it took.
    """

    id: str
    case: Case
    repeat: int
    started: str
    failure: str | None = None
    total: Rates | None = None
    read: Rates | None = None
    write: Rates | None = None
    rebuild: Rebuild | None = None
    client_bytes: float | None = None
    seconds: float | None = None
    metered_s: float | None = None
    usage: dict[str, Usage] = {}
    unsteady: str | None = None


class Machine(Model):
    """What one host is made of, and the versions of its programs. `cpus` are logical, or a quota where it has one."""

    roles: tuple[str, ...]
    cpu_model: str | None = None
    sockets: int | None = None
    cores: int | None = None
    cpus: float | None = None
    clock_hz: float | None = None
    memory_bytes: int | None = None
    kernel: str | None = None
    public_bytes_per_s: float | None = None
    cluster_bytes_per_s: float | None = None
    versions: dict[str, str] = {}


class Manifest(Document):
    """What was run, and on what. `ceph_config` has every setting that differs from Ceph's default, before tuning.

    `profiles` holds the tunings that were applied; `warnings` names those that were not.
    """

    plan: Plan
    lab: Lab
    backing: Literal["files", "vm", "hardware"]
    started: str
    planned_points: int = Field(ge=0)
    cephlab_version: str
    ceph_versions: tuple[str, ...]
    machines: dict[str, Machine]
    ceph_config: dict[str, str] = {}
    profiles: tuple[Profile, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Archive:
    """`cluster` is the lab's own cluster file, or None where too little is known to write one."""

    manifest: Manifest
    cluster: Cluster | None
    points: tuple[Point, ...]

    @property
    def title(self) -> str:
        return f"{self.manifest.plan.name} on the lab {self.manifest.lab.name}"

    @property
    def failed(self) -> list[Point]:
        return [point for point in self.points if point.failure]

    @property
    def warnings(self) -> list[str]:
        """What a reader must know before trusting the figures."""
        unrun = self.manifest.planned_points - len(self.points)
        found = [
            _CAVEATS.get(self.manifest.backing),
            unrun > 0 and f"{unrun:,} of {self.manifest.planned_points:,} points have not been run.",
            *self.manifest.warnings,
            *(f"{point.case.curve}: {point.unsteady}." for point in self.points if point.unsteady),
        ]
        return list(dict.fromkeys(str(warning) for warning in found if warning))


def load_archive(folder: str | Path) -> Archive:
    """Read an archive, whether its run has finished or not."""
    folder = Path(folder)
    if not (folder / MANIFEST).is_file():
        raise InputError(
            f"{folder}: is not a lab archive, as it lacks {MANIFEST}. Name a folder that 'cephlab run' wrote"
        )
    return Archive(
        files.load(Manifest, folder / MANIFEST),
        files.load(Cluster, folder / CLUSTER) if (folder / CLUSTER).exists() else None,
        tuple(files.load(Point, path) for path in sorted((folder / POINTS).glob("[0-9]*.json"))),
    )
