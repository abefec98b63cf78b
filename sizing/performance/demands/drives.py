"""The time that OSD operations take on data drives, and on the drives of their DB, log or journal."""

from typing import NamedTuple

import numpy as np

from sizing.capacity.arrays import Values
from sizing.performance.coefficients import Coefficients
from sizing.performance.demands.context import Context
from sizing.performance.demands.operations import BLOCK_BYTES, DEFERRED_BELOW_BYTES, Work, logged_bytes
from sizing.performance.hardware import TYPICAL, DriveSet
from sizing.performance.queueing import Demand, Demands, Station, slowest_of

DRIVES, DB_DRIVES = "drives", "db drives"
CACHED_OBJECTS_PER_OSD = 500_000
BEHIND_LOG_VISITS = 0.3
"""A write that commits to a log on flash waits for its HDD only when the log's throttle pushes back."""
FLUSHES_A_WRITE = 0.5
"""BlueStore flushes twice for each batch of commits. A batch of four is an estimate for a busy OSD."""


def sustained_share(drive: DriveSet, c: Coefficients) -> Values:
    """What an SSD writes once its cache is full, over its rating. One without power-loss protection has a cache."""
    if drive.sustained_write_bytes_per_s is not None:
        return np.minimum(drive.sustained_write_bytes_per_s / drive.rating("write_bytes_per_s"), 1)
    return c.desktop_sustained if drive.flushes else 1.0


class Rated(NamedTuple):
    """An operation on a drive takes t = cost / rated IOPS + bytes / (efficiency x rated throughput)."""

    cost: Values
    iops: Values
    size_bytes: float
    efficiency: Values
    bytes_per_s: Values

    @classmethod
    def of(cls, drive: DriveSet, op: str, size_bytes: float, seek_share: Values, c: Coefficients) -> "Rated":
        """An SSD's rated IOPS already move 4 KiB each, and the cost of its write includes the commit."""
        if drive.media == "hdd":
            cost, efficiency = getattr(c, f"hdd_{op}_seeks") * seek_share, getattr(c, f"hdd_{op}_efficiency")
        else:
            cost = c.nvme_op_cost if drive.media == "nvme" else getattr(c, f"ssd_{op}_cost")
            efficiency, size_bytes = c.flash_efficiency, max(size_bytes - BLOCK_BYTES, 0)
        efficiency = efficiency * sustained_share(drive, c) if op == "write" else efficiency
        return cls(cost, drive.rating(f"{op}_iops"), size_bytes, efficiency, drive.rating(f"{op}_bytes_per_s"))

    @property
    def time_s(self) -> Values:
        return self.cost / self.iops + self.size_bytes / self.efficiency / self.bytes_per_s


def flushing_s(drive: DriveSet, c: Coefficients) -> Values:
    """What each write pays on an SSD without power-loss protection."""
    return FLUSHES_A_WRITE * c.flush_s if drive.flushes else 0.0


def read_s(drive: DriveSet, size_bytes: float, seek_share: Values, c: Coefficients) -> Values:
    return Rated.of(drive, "read", size_bytes, seek_share, c).time_s


def write_s(drive: DriveSet, size_bytes: float, seek_share: Values, c: Coefficients) -> Values:
    return Rated.of(drive, "write", size_bytes, seek_share, c).time_s + flushing_s(drive, c)


def log_s(drive: DriveSet, size_bytes: float, seek_share: float, c: Coefficients) -> Values:
    """Appending to a log or journal that shares the data's drive. It streams, and on an HDD it draws the head away."""
    if drive.media != "hdd":
        return size_bytes / (c.flash_efficiency * sustained_share(drive, c)) / drive.rating("write_bytes_per_s")
    return c.hdd_log_seeks * seek_share / drive.rating("write_iops") + size_bytes / drive.rating("write_bytes_per_s")


def filesystem_s(at: Context, drive: DriveSet, work: Work) -> Values:
    """FileStore keeps an object as an XFS file: a new one costs seeks, and so does one whose inode is not cached.

    t = (create seeks + lookup seeks x objects / (objects + cached)) / rated IOPS. The slowdown with object count is
    from Red Hat and QCT's object storage performance and sizing guide. BlueStore has no files, and pays neither.
    """
    if not (at.nodes.ceph.filestore and drive.media == "hdd"):
        return 0.0
    load = at.flow.load
    seeks = at.c.filestore_create_seeks if work.new_object else 0.0
    if load.objects:
        missed = 1 / (1 + CACHED_OBJECTS_PER_OSD * at.spread.osds / (load.objects * at.flow.protection.width))
        seeks = seeks + missed * (at.c.filestore_split_seeks if work.is_write else at.c.filestore_lookup_seeks)
    return seeks * work.seek_share / drive.rating("read_iops")


def access_s(drive: DriveSet, op: str, size_bytes: float, seek_share: float, c: Coefficients) -> Values:
    """The latency of one request to an idle drive: its access time, any flush, and the bytes at the drive's rate."""
    access = getattr(TYPICAL[drive.media], f"{op}_latency_s") * (seek_share if drive.media == "hdd" else 1)
    transfer_s = size_bytes / drive.rating(f"{op}_bytes_per_s")
    if op == "read":
        return access + transfer_s
    return (c.flush_s if drive.flushes else access) + transfer_s / sustained_share(drive, c)


def seeking_share(at: Context, work: Work, op: str) -> Values:
    """The share of an HDD's reads or writes that seek. On an aged one, each object lies in several places."""
    share = work.seek_share * (at.c.aged_seeks if at.nodes.ceph.aged else 1)
    return share * at.c.hdd_new_object if op == "write" and work.new_object and not at.nodes.ceph.filestore else share


def _is_logged(at: Context, drive: DriveSet, work: Work) -> bool:
    """Whether a write's data goes through the log, and not only its commit."""
    return at.nodes.ceph.filestore or (drive.media == "hdd" and work.write_bytes < DEFERRED_BELOW_BYTES)


def own_log_s(at: Context, drive: DriveSet, work: Work) -> Values:
    """What a write takes of a data drive that holds its own log."""
    in_log = _is_logged(at, drive, work)
    if at.nodes.db_of(drive) is not None or not (drive.media == "hdd" or in_log):
        return 0.0
    return log_s(drive, work.write_bytes if in_log else 0, work.seek_share, at.c)


def _station(at: Context, position: int) -> Station:
    name = f"{at.nodes.drives[position].crush_class} {DRIVES}" if at.several_classes else DRIVES
    return Station(name, position, at.group)


def _demand(at: Context, drive: DriveSet, share: Values, operations: float, each_s: Values, waits: float) -> Demand:
    busy_s = share * each_s * operations / drive.count
    return Demand(busy_s, busy_s * each_s * at.c.transfer_queueing, share * at.spread.count * waits)


def _add_reads(total: Demands, at: Context, work: Work, position: int, share: Values) -> None:
    drive = at.nodes.drives[position]
    finding_s = 0.0 if work.is_write else filesystem_s(at, drive, work)
    each_s = read_s(drive, work.read_bytes, seeking_share(at, work, "read"), at.c) + finding_s
    demand = _demand(at, drive, share, work.reads, each_s, work.rounds * slowest_of(work.reads / work.pieces))
    total.add(_station(at, position), demand.skewed(at.drive_skew))
    idle_s = access_s(drive, "read", work.read_bytes, work.seek_share, at.c) + finding_s
    total.idle_s = total.idle_s + share * at.spread.count * work.rounds * idle_s


def _add_writes(total: Demands, at: Context, work: Work, position: int, share: Values) -> None:
    """A write whose data is in the log is acknowledged from there. Any other lands first, and is then committed."""
    c, drive, filestore = at.c, at.nodes.drives[position], at.nodes.ceph.filestore
    db, hdd = at.nodes.db_of(drive), drive.media == "hdd"
    in_log = _is_logged(at, drive, work)
    waits = work.rounds * slowest_of(work.writes / work.pieces)
    each_s = write_s(drive, work.write_bytes, seeking_share(at, work, "write"), c)
    each_s = each_s + filesystem_s(at, drive, work) + own_log_s(at, drive, work)
    if db is not None:
        commit_s = write_s(db, logged_bytes(work.write_bytes, hdd, filestore) if in_log else BLOCK_BYTES, 1, c)
        total.add(Station(DB_DRIVES, "", at.group), _demand(at, db, share, work.writes, commit_s, waits))
        waits *= BEHIND_LOG_VISITS if in_log else 1
    total.add(_station(at, position), _demand(at, drive, share, work.writes, each_s, waits).skewed(at.drive_skew))
    idle_s = access_s(db or drive, "write", work.write_bytes if in_log else BLOCK_BYTES, 1, c)
    if not in_log:
        idle_s = idle_s + access_s(drive, "write", work.write_bytes, work.seek_share, c)
    total.idle_s = total.idle_s + share * at.spread.count * work.rounds * idle_s


def _add_index_updates(total: Demands, at: Context, work: Work, position: int, share: Values) -> None:
    """A bucket index is in an OSD's key-value store: on its DB drive where it has one, but never in a journal."""
    drive, station = at.nodes.drives[position], _station(at, position)
    db = at.nodes.db_of(drive)
    if db is not None and not (at.nodes.ceph.filestore and at.flow.load.index == "hdd"):
        drive, station = db, Station(DB_DRIVES, "", at.group)
    if drive.media == "hdd" and at.flow.load.index == "flash":
        return
    each_s = (log_s if drive.media == "hdd" else write_s)(drive, BLOCK_BYTES, 1, at.c)
    total.add(station, _demand(at, drive, share, work.index_writes, each_s, slowest_of(at.flow.index_replicas)))
    total.idle_s = total.idle_s + share * at.spread.count * access_s(drive, "write", BLOCK_BYTES, 1, at.c)


def _add_metadata(total: Demands, at: Context, work: Work, position: int, share: Values) -> None:
    """Commits without data, and lookups, go to an OSD's key-value store: on its DB drive where it has one."""
    drive, station = at.nodes.drives[position], _station(at, position)
    if (db := at.nodes.db_of(drive)) is not None:
        drive, station = db, Station(DB_DRIVES, "", at.group)
    commit_s = (log_s if drive.media == "hdd" else write_s)(drive, BLOCK_BYTES, 1, at.c)
    total.add(station, _demand(at, drive, share, work.commits, commit_s, 0))
    if work.lookups:
        total.add(station, _demand(at, drive, share, work.lookups, read_s(drive, BLOCK_BYTES, 1, at.c), 0))


def add_drive_work(total: Demands, at: Context) -> None:
    """Add a flow to the drives of one group of nodes."""
    for fraction, work in at.mix:
        for count, add, shares in (
            (work.reads, _add_reads, at.spread.data),
            (work.writes, _add_writes, at.spread.data),
            (work.commits, _add_metadata, at.spread.data),
            (work.index_writes, _add_index_updates, at.spread.index),
        ):
            for position, share in shares.items() if count else ():
                add(total, at, work, position, share * fraction)
