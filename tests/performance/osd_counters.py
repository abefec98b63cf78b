"""What the OSDs of a real Ceph count for each client operation on erasure-coded pools.

`python -m tests.performance.osd_counters tentacle` records them from a local lab, into counters/RELEASE.csv.
Only the OSDs of the erasure-coded pools are counted. The gateway's own pools and the indexes are on one more OSD, since
a gateway that has just started reads its own records for a while: `other_reads` are those of that OSD.
"""

import csv
import json
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from harness.tools.own_client import command
from infra import health, shell
from tests.labs import local_lab

FOLDER = Path(__file__).with_name("counters")
HOSTS = [
    {"name": "head", "roles": ["mon", "mgr", "rgw", "client"]},
    {"name": "node", "roles": "osd", "drives": {"count": 8, "size": "4 GiB"}},
    {"name": "other", "roles": "osd", "drives": {"size": "4 GiB", "device_class": "other"}},
]
OTHER_OSD = 8
KIB, MIB = 2**10, 2**20
BLOCK_OPERATIONS, OBJECTS = 300, 12
_DUMP = """
import socket, sys
for path in sys.argv[1:]:
    link = socket.socket(socket.AF_UNIX)
    link.connect(path)
    link.sendall(b'{"prefix": "perf dump", "format": "json"}\\0')
    print(link.makefile("rb").read()[4:].decode())
"""


def counters(lab):
    """BlueStore's reads and its writes of data, and the requests that primaries took."""
    total = Counter()
    sockets = lab.run("ceph-conf", "--name=osd.0", "--show-config-value", "admin_socket").strip()
    paths = [sockets.replace("osd.0", f"osd.{osd}") for osd in range(OTHER_OSD + 1)]
    for osd, line in enumerate(lab.run("python3", "-c", _DUMP, *paths).splitlines()):
        dump = json.loads(line)
        store = {name.removeprefix("bluestore_"): value for name, value in dump["bluestore"].items()}
        if osd == OTHER_OSD:
            total["other_reads"] = store["read_lat"]["avgcount"]
            continue
        total["reads"] += store["read_lat"]["avgcount"]
        total["writes"] += store["write_big"] + store["write_small"]
        total["written_bytes"] += store["write_big_bytes"] + store["write_small_bytes"]
        total["commits"] += store["txc_commit_lat" if "txc_commit_lat" in store else "commit_lat"]["avgcount"]
        total["requests"] += dump["osd"]["op"]
    return total


def counted(lab, argv, operations_in):
    before = counters(lab)
    operations = operations_in(lab.run(*argv))
    return {name: round((count - before[name]) / operations, 3) for name, count in counters(lab).items()}


def make_pool(lab, name, protection, unit_bytes, optimised):
    k, m = protection.split("+")
    profile = [f"k={k}", f"m={m}", f"stripe_unit={unit_bytes}", "crush-failure-domain=osd", "crush-device-class=ssd"]
    lab.ceph("osd", "erasure-code-profile", "set", name, *profile)
    lab.ceph("osd", "pool", "create", name, 2, 2, "erasure", name, "--autoscale-mode=off")
    if optimised:
        lab.ceph("osd", "pool", "set", name, "allow_ec_optimizations", "true")


def block_counts(lab, pool):
    """Random I/O, one at a time, on an image that is written whole."""
    lab.ceph("osd", "pool", "set", pool, "allow_ec_overwrites", "true")
    lab.run("rbd", "create", "--size=128M", "--image-feature=layering", f"--data-pool={pool}", f"headers/{pool}")
    fio = ["fio", "--name=count", "--ioengine=rbd", "--pool=headers", f"--rbdname={pool}", "--direct=1"]
    lab.run(*fio, "--rw=write", "--bs=4M")
    for size, op in product((4 * KIB, 16 * KIB, 64 * KIB), ("read", "write")):
        load = [f"--rw=rand{op}", f"--bs={size}", f"--number_ios={BLOCK_OPERATIONS}", f"--randseed={size + len(op)}"]
        done = counted(lab, [*fio, *load], lambda _: BLOCK_OPERATIONS)
        yield {"interface": "rbd", "io_size_bytes": size, "op": op} | done
    lab.run("rbd", "rm", "--no-progress", f"headers/{pool}")


def s3_counts(lab, pool):
    def client(orders):
        urls = {"urls": [lab.inventory.gateways[0].url]}
        return ["env", "CEPHLAB_SECRET=access secret", *command("python3", "s3_client", urls | orders)]

    lab.run(*client({"bucket": pool, "placement": pool}))
    for number, size in enumerate((64 * KIB, MIB, 4 * MIB, 16 * MIB)):
        orders, row = {"client": number, "size": size, "threads": 1}, {"interface": "s3", "io_size_bytes": size}
        put = orders | {"reads": 0, "write_to": pool, "seconds": None, "numbers": [0, OBJECTS]}
        get = orders | {
            "reads": 1,
            "read_from": pool,
            "objects": OBJECTS,
            "seconds": None,
            "numbers": [0, 200 if size < MIB else OBJECTS],
        }
        for op, load in (("write", put), ("read", get)):
            done = counted(lab, client(load), lambda said, op=op: json.loads(said)["ops"][op]["count"])
            yield row | {"op": op} | done


def record(lab):
    """Rows for classic codes and, where the release has them, for optimised ones with both stripe units."""
    lab.ceph("osd", "pool", "create", "headers", 1, "--autoscale-mode=off")
    lab.ceph("osd", "crush", "rule", "create-replicated", "other", "default", "osd", "other")
    for name in lab.ceph("osd", "pool", "ls"):
        lab.ceph("osd", "pool", "set", name, "size", 1, "--yes-i-really-mean-it")
        lab.ceph("osd", "pool", "set", name, "crush_rule", "other")
    kinds = [(4 * KIB, False), *([(4 * KIB, True), (16 * KIB, True)] if lab.major >= 20 else [])]
    pools = {f"pool{n}": (code, *kind) for n, (code, kind) in enumerate(product(("4+2", "6+2"), kinds))}
    for name, shape in pools.items():
        make_pool(lab, name, *shape)
        where = [f"--data-pool={name}", "--index-pool=headers", "--data-extra-pool=headers"]
        lab.run("radosgw-admin", "zonegroup", "placement", "add", f"--placement-id={name}")
        lab.run("radosgw-admin", "zone", "placement", "add", f"--placement-id={name}", *where)
    lab.run("radosgw-admin", "user", "create", "--uid=u", "--display-name=u", "--access-key=access", "--secret=secret")
    lab.wait_clean()
    shell.run(lab.inventory.admin, lab.inventory.admin.restart_gateways)
    health.wait_for_gateway(lab.inventory.admin, lab.inventory.gateways[0])
    version = lab.ceph("version")["version"].split()[2]
    # S3 comes first, as on a pool that allows overwrites the gateway does not align its chunks.
    for counts, (name, (protection, unit_bytes, optimised)) in product((s3_counts, block_counts), pools.items()):
        pool = {"ceph": version, "protection": protection, "stripe_unit_bytes": unit_bytes, "optimised": optimised}
        for row in counts(lab, name):
            print(*(pool | row).values(), flush=True)
            yield pool | row


if __name__ == "__main__":
    release = sys.argv[1]
    # A lab's image is so small that the cache of stripes would spare reads, which it does not under real data.
    tentacle = {"ceph": release, "settings": {"ec_extent_cache_size": 0}}
    with local_lab(HOSTS, failure_domain="osd", **(tentacle if release == "tentacle" else {})) as running:
        rows = list(record(running))
    FOLDER.mkdir(exist_ok=True)
    with open(FOLDER / f"{release}.csv", "w") as file:
        writer = csv.DictWriter(file, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
