"""What the drives of a worked example do for each client operation, as a table."""

from collections.abc import Iterator
from dataclasses import replace

from sizing.performance.demands import drives
from sizing.performance.demands.context import Context
from sizing.performance.queueing import Demands, Station

_UNRATED = {"cost": 0.0, "iops": 1.0, "size_bytes": 0.0, "efficiency": 1.0, "bytes_per_s": 1.0}


def drive_jobs(at: Context, station: Station) -> Iterator[tuple[str, dict[str, float]]]:
    """Each kind of job that a flow gives the drives of a station, with its terms.

    `count` is for the mean client operation. `besides_s` is what a job takes that the drive's ratings do not give.
    """
    position = int(station.part)
    drive, share = at.nodes.drives[position], at.spread.data.get(position, 0) * at.spread.count
    for fraction, work in at.mix if share else ():
        for op, count, size_bytes in (("read", work.reads, work.read_bytes), ("write", work.writes, work.write_bytes)):
            rated = drives.Rated.of(drive, op, size_bytes, drives.seeking_share(at, work, op), at.c)
            besides_s = drives.flushing_s(drive, at.c) + drives.own_log_s(at, drive, work) if op == "write" else 0
            terms = {"count": fraction * share * count, **rated._asdict(), "besides_s": besides_s}
            name = "reads before a write" if op == "read" and work.is_write else f"{op}s"
            if count:
                yield name, {key: float(value) for key, value in terms.items()}
    keys_only = [(fraction, replace(work, reads=0, writes=0)) for fraction, work in at.mix]
    drives.add_drive_work(keys := Demands(), replace(at, mix=keys_only))
    if demand := keys.stations.get(station):
        yield (
            "metadata and index",
            {"count": 1.0, **_UNRATED, "besides_s": float(demand.busy_s * drive.count * at.spread.count)},
        )
