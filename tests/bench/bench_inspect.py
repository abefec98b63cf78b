"""`cephsizer inspect` on 10,000 OSDs: the lab's own outputs, with their records repeated for 500 uneven hosts."""

import json
import random
import sys
import tempfile
from pathlib import Path

from commands import measured

FIXTURES = Path(__file__).resolve().parents[1] / "existing" / "fixtures" / "healthy"
RACKS, HOSTS, OSDS_PER_HOST, SSDS_PER_HOST = 25, 500, 20, 2
TARGET_S, TARGET_MB = 5, 500
SHADOWS = {"default~hdd": -9001, "default~ssd": -9002}


def recorded(name):
    return json.loads((FIXTURES / name).read_text())


def osd_nodes():
    chance, like = random.Random(1), next(node for node in recorded("tree.json")["nodes"] if node["id"] == 0)
    for number in range(HOSTS * OSDS_PER_HOST):
        ssd = number % OSDS_PER_HOST < SSDS_PER_HOST
        kb = (3840 if ssd else (8000, 12000, 16000, 20000)[number // OSDS_PER_HOST % 4]) * 10**9 // 1024
        used = round(kb * chance.uniform(0.5, 0.6))
        yield like | {
            "id": number,
            "name": f"osd.{number}",
            "device_class": "ssd" if ssd else "hdd",
            "crush_weight": kb / 2**30,
            "kb": kb,
            "kb_avail": kb - used,
            "kb_used_data": used - like["kb_used_meta"],
        }


def bucket_nodes():
    racks, hosts = range(-2, -2 - RACKS, -1), range(-100, -100 - HOSTS, -1)
    yield {"id": -1, "name": "default", "type": "root", "children": list(racks)}
    for n, rack in enumerate(racks):
        yield {"id": rack, "name": f"rack{n}", "type": "rack", "children": list(hosts[n::RACKS])}
    for n, host in enumerate(hosts):
        osds = range(n * OSDS_PER_HOST, (n + 1) * OSDS_PER_HOST)
        yield {"id": host, "name": f"host{n}", "type": "host", "children": list(osds)}


def crush_map(buckets, osds):
    crush = recorded("crush.json")
    for step in (step for rule in crush["rules"] for step in rule["steps"] if step["op"] == "take"):
        step["item"] = SHADOWS.get(step["item_name"], -1)

    def items(bucket):
        return [
            {"id": n, "weight": round(osds[n]["crush_weight"] * 65536) if n >= 0 else 0} for n in bucket["children"]
        ]

    shadows = [{"id": number, "name": name, "type": "root", "children": []} for name, number in SHADOWS.items()]
    return crush | {
        "devices": [{"id": osd["id"], "name": osd["name"], "class": osd["device_class"]} for osd in osds],
        "buckets": [one | {"type_name": one["type"], "items": items(one)} for one in buckets + shadows],
    }


def outputs():
    osds, buckets, report = list(osd_nodes()), list(bucket_nodes()), recorded("report.json")
    dump, crush = report["osdmap"], crush_map(buckets, osds)
    dump |= {key: [dump[key][0] | {"osd": osd["id"]} for osd in osds] for key in ("osds", "osd_xinfo")}
    dump["pools"] = [pool | {"pg_num": pool["pg_num"] * 1024} for pool in dump["pools"]]
    like = report["osd_metadata"][0] | {f"left_out_of_the_fixture_{n}": "x" * 40 for n in range(20)}
    metadata = [like | {"id": osd["id"], "bluestore_bdev_size": str(osd["kb"] * 1024)} for osd in osds]
    return {
        "tree": {"nodes": buckets + osds, "stray": []},
        "dump": dump,
        "crush": crush,
        "report": report | {"crushmap": crush, "osd_metadata": metadata},
    }


def main():
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, value in outputs().items():
            with open(Path(folder, name), "w") as file:
                json.dump(value, file, indent=4)
        for names in (("tree", "dump", "crush"), ("report", "tree")):
            paths = [Path(folder, name) for name in names]
            read_mb = sum(path.stat().st_size for path in paths) / 1e6
            label = f"inspect 10,000 OSDs, {' + '.join(names)} ({read_mb:.0f} MB)"
            found, late = measured(label, ["inspect", *paths], TARGET_S, TARGET_MB)
            assert found["osds"] == HOSTS * OSDS_PER_HOST
            missed |= late
    return missed


if __name__ == "__main__":
    sys.exit(main())
