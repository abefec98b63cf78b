"""The least memory, threads and flash that Ceph's daemons need. Source: Ceph's hardware recommendations."""

import numpy as np

from sizing.capacity.arrays import Array, Values
from sizing.capacity.padding import RADOS_OBJECT_BYTES
from sizing.spec.ceph import Ceph
from sizing.spec.units.quantities import GIB

MONITOR_MEMORY_BYTES = 5 * GIB
MDS_MEMORY_BYTES = 8 * GIB
GATEWAY_MEMORY_BYTES = 4 * GIB  # An estimate: Ceph states no figure.
MONITOR_THREADS = MDS_THREADS = 2
THREADS_PER_CORE = 2
# The floor and the advice. SATA and SAS SSDs are an estimate between Ceph's figures for HDD and NVMe.
OSD_THREADS = {"hdd": (1, 3), "sata_ssd": (2, 4), "sas_ssd": (2, 4), "nvme": (4, 6)}
# SAS is an estimate: twice the link rate of SATA.
HDDS_PER_DB_DEVICE = {"sata_ssd": 5, "sas_ssd": 10, "nvme": 15}
DB_SHARE = {"rbd": 0.02, "rados": 0.02, "s3": 0.04, "cephfs": 0.04}
LEAST_DB_SHARE = {"rbd": 0.01, "rados": 0.01, "s3": 0.04, "cephfs": 0.04}
# An estimate. RocksDB compresses from Squid on, which made a production cluster's DB 2.2 times smaller (ceph/ceph PR
# 53343), and so takes 4% to under 2%.
LEAST_COMPRESSED_DB_SHARE = 0.02
DB_BYTES_PER_SHARD = 2000  # An estimate, with the shard's part of a bucket index.
DB_COMPRESSION = 2.68  # By LZ4, the default from Squid on, for objects of 1 to 256 KiB (ceph.io, 2025-12-17).
_DB_SHARES = (0.005, 0.01, 0.02, 0.04)
# By the most OSDs that it serves. Ceph gives the first to "very small clusters", and 30 OSDs is an estimate of those.
MONITOR_HOST_MEMORY_BYTES = {30: 32 * GIB, 300: 64 * GIB, np.inf: 128 * GIB}
INDEX_ENTRY_BYTES = 300
OBJECTS_PER_SHARD = 100_000
MAX_SHARDS = 1999


def node_memory_bytes(
    osds: Values, ceph: Ceph, *, monitors: Values = 0, gateways: Values = 0, mds: Values = 0, advised: bool = False
) -> Values:
    """The sum of a node's daemons. Ceph advises twice the OSDs' targets, for the system and for peaks in recovery."""
    others = monitors * MONITOR_MEMORY_BYTES + gateways * GATEWAY_MEMORY_BYTES + mds * MDS_MEMORY_BYTES
    return osds * float(ceph.osd_memory_bytes * (2 if advised else 1)) + others


def monitor_host_memory_bytes(cluster_osds: int) -> int:
    """What Ceph advises for a host with a monitor and a manager, whose peaks in recovery grow with the cluster."""
    return next(size for most, size in MONITOR_HOST_MEMORY_BYTES.items() if cluster_osds <= most)


def node_threads(osds: Values, media: str, *, monitors: Values = 0, mds: Values = 0, advised: bool = False) -> Values:
    """Hardware threads: 1 to 3 per HDD OSD, 4 to 6 per NVMe OSD, and 2 per monitor or metadata server."""
    return osds * OSD_THREADS[media][advised] + monitors * MONITOR_THREADS + mds * MDS_THREADS


def db_share(interface: str, ceph: Ceph, object_bytes: int | None = None, k: int = 1) -> float:
    """The block.db to buy, as a share of its data drive: as `ceph` sets it, or from the objects, or by the old rule.

    Objects of a known size are cut into `k` shards, each with keys of its own. Checksums take 4 bytes for each 4 KiB,
    and a compaction as much again as all that. The share is rounded up to 0.5%, 1%, 2% or 4%. The old rule is 2% for
    block storage and 4% for S3 and CephFS, and half as much where RocksDB compresses.
    """
    if ceph.db_share:
        return ceph.db_share
    if not object_bytes:
        return DB_SHARE[interface] / (2 if ceph.since("squid") else 1)
    keys_bytes = DB_BYTES_PER_SHARD / (DB_COMPRESSION if ceph.since("squid") else 1)
    used = 2 * (4 / 4096 + keys_bytes * k / min(object_bytes, RADOS_OBJECT_BYTES))
    return next((share for share in _DB_SHARES if share >= used), _DB_SHARES[-1])


def least_db_share(interface: str, ceph: Ceph) -> float:
    """The block.db, as a share of its data drive, below which metadata may spill onto that drive."""
    return min(LEAST_DB_SHARE[interface], LEAST_COMPRESSED_DB_SHARE if ceph.since("squid") else 1)


def db_devices_needed(hdds: Values, drive_bytes: Values, share: Values, media: str, device_bytes: Values) -> Array:
    """DB devices in a node: enough to hold each HDD's block.db, with at most 5 HDDs a SATA SSD and 15 an NVMe."""
    served = np.minimum(device_bytes / (drive_bytes * share), HDDS_PER_DB_DEVICE[media])
    return np.ceil(hdds / np.where(served >= 1, np.floor(served), served))


def index_bytes(objects: Values, replicas: int = 3) -> Values:
    """Raw flash for a bucket index: objects x replicas x 300 bytes, the top of the usual 200 to 300."""
    return objects * float(INDEX_ENTRY_BYTES * replicas)


def buckets_needed(objects: Values) -> Array:
    """The fewest buckets that keep to 100,000 objects a shard, as a bucket reshards up to 1,999 shards."""
    return np.ceil(np.divide(objects, OBJECTS_PER_SHARD * MAX_SHARDS))
