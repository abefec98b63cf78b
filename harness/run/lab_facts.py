"""What a lab is made of, as its cluster and its hosts report it. Nothing here changes anything."""

import json
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from infra import shell
from infra.errors import LabError
from infra.existing import ip_of
from infra.inventory import Host, Inventory
from sizing.deploy.crush_rules import SITE_BUCKET
from sizing.evidence.archive import Machine
from sizing.existing.read.outputs import parse_state
from sizing.existing.state import State
from sizing.spec.protection import Protection

T = TypeVar("T")

_SECRET_NAME = re.compile(r"(?i)^mgr/|key(?!ring$)|secret|passw|token|cert|_pin$|_ur[il]$")
_HOUSEKEEPING_POOL = re.compile(r"\.mgr|device_health_metrics|\.rgw\.root|.*\.rgw\.(log|control|meta|otp)")
_FACTS = """
uname -r
lscpu | grep -E '^(Model name|Socket|Core|CPU\\(s\\)|CPU MHz)' | sed 's/^ *//'
grep -m1 '^cpu MHz' /proc/cpuinfo
grep MemTotal /proc/meminfo
for tool in rados fio iperf3; do
  command -v $tool >/dev/null && echo "version $tool: $($tool --version | head -n1)"
done
ip -o address | while read -r _ name _ address _; do
  echo "address ${address%/*}: $name $(cat "/sys/class/net/$name/speed" 2>/dev/null)"
done
"""


def on_each(hosts: Iterable[Host], ask: Callable[[Host], T]) -> dict[str, T]:
    """Ask all hosts at once."""
    listed = list(hosts)
    with ThreadPoolExecutor(32) as threads:
        return dict(zip((host.name for host in listed), threads.map(ask, listed), strict=True))


def _facts(host: Host) -> dict[str, str]:
    kernel, *lines = shell.run(host, ["sh", "-c", _FACTS]).stdout.splitlines()
    return {"kernel": kernel} | {
        key.strip(): value.strip() for key, _, value in (line.partition(": ") for line in lines)
    }


def _number(text: str | None) -> float | None:
    """The first word, if it is a number above zero. A virtual link's speed is -1."""
    return float(found[0]) or None if (found := re.match(r"\d+(\.\d+)?", text or "")) else None


@dataclass
class LabFacts:
    """A lab's OSDs, hosts and settings. Each answer is fetched when first needed, and kept."""

    inventory: Inventory

    @cached_property
    def osds(self) -> list[dict[str, Any]]:
        return shell.ceph(self.inventory, "osd", "metadata")

    @cached_property
    def state(self) -> State:
        tree = shell.ceph(self.inventory, "osd", "df", "tree")
        return parse_state({"ceph osd df tree": json.dumps(tree), "ceph osd metadata": json.dumps(self.osds)})

    @property
    def major(self) -> int:
        """The major version of the oldest OSD."""
        return min(int(osd["ceph_version"].split()[2].partition(".")[0]) for osd in self.osds if "ceph_version" in osd)

    @cached_property
    def file_systems(self) -> dict[str, Any]:
        """The present `filesystems`, and the metadata servers that are `standbys`."""
        return shell.ceph(self.inventory, "fs", "dump")

    @property
    def root(self) -> str:
        """The CRUSH root that the harness's pools go under."""
        return max(self.state.roots, key=lambda root: (root == "default", len(self.state.under(root))))

    def osd_ids(self, device_class: str | None = None) -> list[int]:
        osds = [self.state.osds[number] for number in self.state.under(self.root)]
        return [osd.id for osd in osds if not osd.out and device_class in (None, osd.device_class)]

    def domains(self, kind: str, device_class: str | None) -> int:
        places, ids = self.state.under(self.root), self.osd_ids(device_class)
        return len(ids) if kind == "osd" else len({places[osd][kind] for osd in ids if kind in places[osd]})

    def domains_by_site(self, kind: str, device_class: str | None) -> list[int]:
        places, found = self.state.under(self.root), dict[str, set[object]]()
        for osd in self.osd_ids(device_class):
            if site := places[osd].get(SITE_BUCKET):
                found.setdefault(site, set()).add(osd if kind == "osd" else places[osd].get(kind))
        return [len(own - {None}) for own in found.values()]

    def size_bytes(self, device_class: str | None) -> int:
        return sum(self.state.osds[osd].size_bytes or 0 for osd in self.osd_ids(device_class))

    def free_bytes(self, device_class: str | None) -> int:
        return sum(self.state.osds[osd].avail_bytes or 0 for osd in self.osd_ids(device_class))

    def osds_on(self, host: Host) -> list[dict[str, Any]]:
        return [osd for osd in self.osds if ip_of(osd.get("front_addr", "")) == host.public_address]

    def drives_of(self, host: Host) -> list[str]:
        """The kernel's names of the block devices under a host's OSDs."""
        return sorted({name for osd in self.osds_on(host) for name in osd.get("devices", "").split(",") if name})

    def pools_with_data(self) -> list[str]:
        pools = shell.ceph(self.inventory, "df")["pools"]
        return [p["name"] for p in pools if p["stats"]["objects"] and not _HOUSEKEEPING_POOL.fullmatch(p["name"])]

    @property
    def places_buckets(self) -> bool:
        """Whether S3 data can go to pools of the harness's own, which takes a restart of the gateways."""
        return any(host.restart_gateways for host in self.inventory.hosts)

    @cached_property
    def default_s3_pool(self) -> tuple[Protection | None, int | None]:
        """The protection and the PG count of the pool that a new bucket's data goes to, if it has been made yet."""
        group, zone = (
            json.loads(shell.run(self.inventory.admin, ["radosgw-admin", what, "get"], timeout_s=300).stdout)
            for what in ("zonegroup", "zone")
        )
        target = next(t["val"] for t in zone["placement_pools"] if t["key"] == group["default_placement"].split("/")[0])
        name = target["storage_classes"]["STANDARD"]["data_pool"]
        osd_map = shell.ceph(self.inventory, "osd", "dump")
        for pool in osd_map["pools"]:
            if pool["pool_name"] == name:
                k = int(osd_map["erasure_code_profiles"][pool["erasure_code_profile"]]["k"]) if pool["type"] == 3 else 1
                return Protection(k, pool["size"] - k), pool["pg_num"]
        return None, None

    @cached_property
    def running_config(self) -> list[dict[str, Any]]:
        """What one OSD runs with where that is not the default, and the source of each setting."""
        if not (up := next((osd for osd in self.state.osds.values() if osd.up), None)):
            raise LabError("no OSD of the cluster is up. Start them, with 'cephlab up' where it made the lab")
        return shell.ceph(self.inventory, "config", "show", up.name)

    def config(self) -> dict[str, str]:
        """The monitors' database and an OSD's own file, without anything that could be a secret."""
        stored = [
            ("/".join(filter(None, [e["section"], e.get("mask")])), e)
            for e in shell.ceph(self.inventory, "config", "dump")
        ]
        filed = [("ceph.conf", entry) for entry in self.running_config if entry["source"] == "file"]
        return {
            f"{who} {e['name']}": str(e["value"]) for who, e in stored + filed if not _SECRET_NAME.search(e["name"])
        }

    @cached_property
    def host_facts(self) -> dict[str, dict[str, str]]:
        return on_each(self.inventory.hosts, _facts)

    def interface(self, host: Host, address: str | None) -> str | None:
        """The network device that holds an address. Loopback is none, since everyone's traffic crosses it."""
        name = self.host_facts[host.name].get(f"address {address}", "lo").split()[0]
        return None if name == "lo" else name

    def _speed(self, host: Host, address: str | None) -> float | None:
        megabits = _number(self.host_facts[host.name].get(f"address {address}", "").partition(" ")[2])
        return megabits * 1e6 / 8 if megabits and not host.shares_kernel else None

    def machines(self) -> dict[str, Machine]:
        """A quota or a link rate in the lab file stands in for what the host reports."""
        specs = {spec.name: spec for spec in self.inventory.lab.each_host()}
        found = {}
        for host in self.inventory.hosts:
            facts, spec = self.host_facts[host.name], specs[host.name]
            links = (
                spec.network if self.inventory.lab.provider in ("local", "existing", "aws") else type(spec.network)()
            )
            sockets = int(_number(facts.get("Socket(s)")) or 1)
            megahertz = _number(facts.get("cpu MHz"))
            gigahertz = _number(facts.get("Model name", "").partition("@ ")[2])
            found[host.name] = Machine(
                roles=host.roles,
                cpu_model=facts.get("Model name"),
                sockets=sockets,
                cores=sockets * int(_number(facts.get("Core(s) per socket")) or 1),
                cpus=spec.cpus if host.cgroup else _number(facts.get("CPU(s)")),
                clock_hz=gigahertz * 1e9 if gigahertz else megahertz and round(megahertz, -2) * 1e6,
                memory_bytes=int(_number(facts.get("MemTotal")) or 0) * 1024,
                kernel=facts["kernel"],
                public_bytes_per_s=links.public_bytes_per_s or self._speed(host, host.public_address),
                cluster_bytes_per_s=links.cluster_bytes_per_s or self._speed(host, host.cluster_address),
                versions={key.split()[1]: text for key, text in facts.items() if key.startswith("version ")},
            )
        return found
