"""What files cost a real CephFS: bytes in its pools, and its metadata server's cache, memory and CPU time.

`python -m tests.harness.cephfs_costs` records them from local labs on Tentacle, into data/lab/cephfs-costs.yml.
"""

import datetime
import json
from pathlib import Path

import yaml

from infra.local import layout, processes
from tests.labs import HEAD, local_lab

RECORD = Path(__file__).parents[2] / "data" / "lab" / "cephfs-costs.yml"
SHAPES = ((20_000, 100), (60_000, 1_000))
"""The files of each run, and those in each directory."""
COPIES, NAME_BYTES = 3, 20
HOSTS = [
    HEAD | {"roles": [*HEAD["roles"], "mds"]},
    {"name": "node", "count": COPIES, "roles": "osd", "drives": {"size": "4 GiB"}},
]
METHOD = f"""\
# What files cost a CephFS. `python -m tests.harness.cephfs_costs` measures this again.
#
# Each run has a new local lab: three OSDs in files, and one metadata server with Ceph's default cache limit, which
# holds every inode. One libcephfs client with four threads makes empty files with random names of {NAME_BYTES} bytes.
# `empty` is the new file system, and `full` is with the files. For both, the client has left, the journal is
# flushed, and the OSDs are compacted.
#
# metadata_pool     At {COPIES}x. `data_*` and `omap_*` are from `ceph df detail`: `stored` is one copy, `used` is raw.
#                   That data is mostly the journal's last object. That omap is RocksDB's estimate of its files after
#                   compression, and empty files of one owner compress better than most. `omap_keys`, `key_bytes`
#                   and `value_bytes` are one copy, as RADOS reads it. `uncompacted_bytes` is all that is `stored`
#                   just before the compaction.
# default_data_pool At 1x. `xattr_bytes` is one object's backtrace and layout, which `ceph df` does not count.
# mds               `cache_bytes` is from `cache status`, the counts from `perf dump`, and `resident_bytes` is its RSS.
# reloaded          The same after a restart, while a client that has examined every file holds a capability on it.
# journal_bytes     What the creates added to the journal, for each file. A flush trims it.
# mds_cpu_s         The server's user and system time for each operation. `create` includes the journal's flush, and
#                   `delete` the purge. `stat` finds the inode in the server's cache, and `stat_uncached` follows
#                   the restart. The lab shares two virtual cores, so these say little of real hardware.
"""

_CLIENT = """
import cephfs, hashlib, os, subprocess, sys
from concurrent.futures import ThreadPoolExecutor
operation, (files, per_directory, name_bytes), then = sys.argv[1], map(int, sys.argv[2:5]), sys.argv[5:]
fs = cephfs.LibCephFS(conffile="", conf={"client_cache_size": str(2 * files)})
fs.mount()
create = lambda path: fs.close(fs.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644))
do = {"create": create, "stat": fs.stat, "delete": fs.unlink}[operation]

def visit(first):
    directory = f"/directory-{first}"
    if operation == "create":
        fs.mkdir(directory, 0o755)
    for number in range(first, first + per_directory):
        do(f"{directory}/{hashlib.sha256(str(number).encode()).hexdigest()[:name_bytes - 4]}.dat")

with ThreadPoolExecutor(4) as threads:
    list(threads.map(visit, range(0, files, per_directory)))
if then:
    subprocess.run(then, check=True)
fs.shutdown()
"""
_OMAP = """
import json, rados
total = dict.fromkeys(("omap_keys", "key_bytes", "value_bytes"), 0)
with rados.Rados(conffile="") as cluster, cluster.open_ioctx("metadata") as pool:
    for each in pool.list_objects():
        last = ""
        while True:
            with rados.ReadOpCtx() as read:
                found, _ = pool.get_omap_vals(read, last, "", 1000)
                pool.operate_read_op(read, each.key)
                page = list(found)
            if not page:
                break
            last = page[-1][0]
            total["omap_keys"] += len(page)
            total["key_bytes"] += sum(len(key) for key, _ in page)
            total["value_bytes"] += sum(len(value) for _, value in page)
print(json.dumps(total))
"""
_XATTRS = """
import rados
with rados.Rados(conffile="") as cluster, cluster.open_ioctx("data") as pool:
    first = next(iter(pool.list_objects()), None)
    print(sum(len(key) + len(value) for key, value in first.get_xattrs()) if first else 0)
"""
_CACHE = 'for what in "cache status" "perf dump"; do ceph --format=json tell mds.head $what; echo; done'


class FileSystem:
    """A new file system in a lab of HOSTS."""

    def __init__(self, lab, files, per_directory):
        self.lab, self.files, self.per_directory = lab, files, per_directory
        lab.ceph("osd", "pool", "create", "metadata", 8)
        lab.ceph("osd", "pool", "create", "data", 8)
        lab.ceph("osd", "pool", "set", "data", "size", 1, "--yes-i-really-mean-it")
        lab.run("ceph", "fs", "new", "home", "metadata", "data")
        lab.wait(lambda: [mds["status"] for mds in lab.ceph("status")["fsmap"]["by_rank"]] == ["up:active"])
        lab.wait_clean()
        tagged = processes.tagged(layout.prefix(lab.folder))
        (self.server,) = (process for process, tags in tagged if tags.get(processes.DAEMON_TAG) == "mds.head")

    def tell(self, *words):
        return self.lab.ceph("tell", "mds.head", *words)

    def client(self, operation, *then):
        """Visit every file, and return what the command `then` prints before the client leaves."""
        return self.lab.python(_CLIENT, operation, self.files, self.per_directory, NAME_BYTES, *then, timeout_s=3600)

    def flush(self):
        """The second flush trims the segment that the first one began."""
        for _ in range(2):
            assert self.tell("flush", "journal")["return_code"] == 0

    def cpu_s_each(self, *steps):
        before = sum(self.server.cpu_times()[:2])
        for step in steps:
            step()
        return float(f"{(sum(self.server.cpu_times()[:2]) - before) / self.files:.3g}")

    def pools(self):
        return {pool["name"]: pool["stats"] for pool in self.lab.ceph("df", "detail")["pools"]}

    def mds(self, said):
        status, counters = map(json.loads, filter(None, said.splitlines()))
        counts = {"inodes": "ino", "dentries": "dn", "directories": "dir", "capabilities": "cap"}
        return {
            "cache_bytes": status["pool"]["bytes"],
            **{name: counters["mds_mem"][key] for name, key in counts.items()},
            "resident_bytes": counters["mds_mem"]["rss"] * 1024,
        }

    def state(self, files):
        mds, written = self.mds(self.lab.run("sh", "-c", _CACHE)), self.reported_pools(files)["metadata"]
        for osd in range(COPIES):
            self.lab.run("ceph", "tell", f"osd.{osd}", "compact")
        metadata, data = map(self.reported_pools(files).get, ("metadata", "data"))
        space = {"uncompacted_bytes": written["stored"]} | {
            f"{kind}_{name}_bytes": metadata[key.format(kind)]
            for kind in ("data", "omap")
            for name, key in (("stored", "stored_{}"), ("used", "{}_bytes_used"))
        }
        backtraces = {"objects": data["objects"], "used_bytes": data["bytes_used"]}
        return {
            "metadata_pool": {"objects": metadata["objects"], **space, **json.loads(self.lab.python(_OMAP))},
            "default_data_pool": backtraces | {"xattr_bytes": int(self.lab.python(_XATTRS))},
            "mds": mds,
        }

    def reported_pools(self, files):
        """Once every OSD has reported anew."""
        reported = self.reports()
        self.lab.wait(lambda: all(now > then + 1 for now, then in zip(self.reports(), reported, strict=True)))
        self.lab.wait(lambda: self.pools()["data"]["objects"] >= files)
        return self.pools()

    def reports(self):
        """How many times each OSD has sent its statistics."""
        stats = self.lab.ceph("pg", "dump", "osds")["osd_stats"]
        return [osd["seq"] for osd in sorted(stats, key=lambda osd: osd["osd"])]

    def journal_end(self):
        return self.tell("perf", "dump")["mds_log"]["wrpos"]

    def restart(self):
        """The server starts again in the same process, with an empty cache."""

        def active():
            ranks = self.lab.ceph("fs", "get", "home")["mdsmap"]["info"]
            return {gid for gid, mds in ranks.items() if mds["state"] == "up:active"}

        self.flush()
        before = active()
        self.lab.run("ceph", "mds", "fail", "head", "--yes-i-really-mean-it")
        self.lab.wait(lambda: active() - before)
        cached = self.tell("perf", "dump")["mds_mem"]["ino"]
        assert cached < self.files / 10, cached

    def purge(self):
        self.flush()
        self.lab.wait(lambda: self.tell("perf", "dump")["purge_queue"]["pq_executed"] >= self.files)


def measure(lab, files, per_directory):
    """One run, in a new lab of HOSTS."""
    fs = FileSystem(lab, files, per_directory)
    fs.flush()
    run = {"files": files, "files_per_directory": per_directory, "empty": fs.state(0)}
    start = fs.journal_end()
    cpu_s = {"create": fs.cpu_s_each(lambda: fs.client("create"), fs.flush)}
    run |= {"journal_bytes": round((fs.journal_end() - start) / files), "full": fs.state(files)}
    cpu_s["stat"] = fs.cpu_s_each(lambda: fs.client("stat"))
    fs.restart()
    cpu_s["stat_uncached"] = fs.cpu_s_each(lambda: run.update(reloaded=fs.mds(fs.client("stat", "sh", "-c", _CACHE))))
    cpu_s["delete"] = fs.cpu_s_each(lambda: fs.client("delete"), fs.purge)
    return run | {"mds_cpu_s": cpu_s}


if __name__ == "__main__":
    runs = []
    for shape in SHAPES:
        with local_lab(HOSTS, ceph="tentacle") as running:
            version = running.ceph("version")["version"].split()[2]
            runs.append(measure(running, *shape))
            print(runs[-1], flush=True)
    record = {"ceph": version, "measured": datetime.date.today(), "copies": COPIES, "name_bytes": NAME_BYTES}
    RECORD.write_text(METHOD + yaml.safe_dump(record | {"runs": runs}, sort_keys=False))
