"""The `local` provider: real Ceph daemons as processes of this machine, with their OSDs in files in one folder."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from infra import health, programs, shell
from infra.errors import LabError
from infra.inventory import Inventory
from infra.local import bootstrap, cgroups, network, processes, releases
from infra.local.layout import PROGRAMS_LINK, Daemon, Layout, prefix
from infra.providers import INVENTORY_FILE, Operator
from sizing.spec.errors import InputError
from sizing.spec.lab import LEAST_OSD_BYTES, Lab, Links

PROGRAMS = ("ceph", "ceph-authtool", "monmaptool", "ceph-mon", "ceph-mgr", "ceph-osd")
_BY_ROLE = {"mds": ("ceph-mds",), "rgw": ("radosgw", "radosgw-admin", "python3")}


def up(lab: Lab, folder: Path, operator: Operator) -> Inventory:
    """Make the cluster or, where it is made, start what is not running."""
    _check(lab)
    new, link = not (folder / INVENTORY_FILE).exists(), folder / PROGRAMS_LINK
    fetched = link.readlink() if link.is_symlink() and not new else releases.find(lab.release)
    _check_programs(lab, fetched)
    if new:
        link.unlink(missing_ok=True)
        down(lab, folder, operator)
        shutil.rmtree(folder / "data", ignore_errors=True)
    if fetched and not link.is_symlink():
        link.symlink_to(fetched)
    layout = Layout(lab, folder)
    (folder / "log").mkdir(exist_ok=True)
    _make_hosts(layout)
    operator.say("Starting the monitors")
    if new:
        bootstrap.make_files(layout)
    start(layout, layout.of_kind("mon"))
    if new:
        bootstrap.configure(layout)
    operator.say("Starting the managers and the OSDs")
    start(layout, layout.of_kind("mgr"))
    if new:
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(partial(bootstrap.make_osd, layout), layout.of_kind("osd")))
    else:
        _mark_stopped_osds_down(layout)
    start(layout, layout.of_kind("osd"))
    start(layout, layout.of_kind("mds"))
    _wait(layout, ("mon", "mgr", "osd", "mds"), partial(_serving, layout))
    if layout.inventory.gateways:
        operator.say("Starting the gateways")
        _start_gateways(layout)
    _wait(layout, ("mon", "mgr", "osd", "mds", "rgw"), health.clean)
    return layout.inventory


def status(lab: Lab, folder: Path) -> dict[str, str]:
    layout = Layout(lab, folder)
    running = processes.running(layout.prefix)
    stopped = [daemon for daemon in layout.daemons if daemon.name not in running]
    names = {host.name: [daemon.name for daemon in stopped if daemon.host == host] for _, host in layout.hosts}
    return {host: f"stopped: {', '.join(daemons)}" if daemons else "running" for host, daemons in names.items()}


def down(lab: Lab, folder: Path, operator: Operator) -> None:
    processes.kill(prefix(folder))
    network.remove(prefix(folder))
    cgroups.remove(prefix(folder))


def start(layout: Layout, daemons: list[Daemon]) -> None:
    """Start those of the daemons that are not running."""
    running = processes.running(layout.prefix)
    for daemon in daemons:
        if daemon.name not in running:
            processes.start(layout.folder, daemon)


def _check(lab: Lab) -> None:
    if sys.platform != "linux":
        raise InputError("a local lab needs Linux. Use the provider 'vagrant' or 'existing'")
    for group in lab.hosts:
        where = f"the lab '{lab.name}', hosts '{group.name}'"
        if group.network != Links() and not lab.local.namespaces:
            raise InputError(f"{where}: links can be capped only between namespaces. Add 'local: {{namespaces: true}}'")
        if any(drives.devices for drives in (*group.drives, *group.db_drives)):
            raise InputError(f"{where}: a local lab keeps its OSDs in files. Replace 'devices' with 'size'")
        if any(drives.size_bytes < drives.osds * LEAST_OSD_BYTES for drives in group.drives):
            raise InputError(f"{where}: an OSD needs 1 GiB or more. Raise the drives' size")
    if os.geteuid() and (lab.local.namespaces or any(group.cpus for group in lab.hosts)):
        raise InputError(f"the lab '{lab.name}': 'namespaces' and 'cpus' take root. Use sudo, or remove those keys")


def _check_programs(lab: Lab, fetched: Path | None) -> None:
    if fetched and not fetched.is_dir():
        raise InputError(f"{fetched}: the lab's Ceph is gone. Run 'cephlab fetch {lab.release}', or 'cephlab down'")
    needed = [*PROGRAMS, *(name for host in lab.hosts for role in host.roles for name in _BY_ROLE.get(role, ()))]
    programs.require(shell.HERE, [*([] if fetched else dict.fromkeys(needed)), *(["ip", "tc"] * lab.local.namespaces)])


def _make_hosts(layout: Layout) -> None:
    if layout.lab.local.namespaces and not network.exists(layout):
        processes.kill(layout.prefix)
        network.remove(layout.prefix)
        network.create(layout)
    for spec, host in layout.hosts:
        if spec.cpus and host.cgroup:
            cgroups.limit(Path(host.cgroup), spec.cpus)


def _mark_stopped_osds_down(layout: Layout) -> None:
    """The monitors take an OSD that no peer has missed to be up, and so would not show when it has started again."""
    running = processes.running(layout.prefix)
    if stopped := [daemon.name for daemon in layout.of_kind("osd") if daemon.name not in running]:
        shell.ceph(layout.inventory, "osd", "down", *stopped)


def _serving(layout: Layout, status: Mapping[str, Any]) -> bool:
    return (
        status["mgrmap"]["available"]
        and status["osdmap"]["num_up_osds"] == len(layout.of_kind("osd"))
        and health.metadata_servers(status) >= len(layout.of_kind("mds"))
    )


def _check_alive(layout: Layout, daemons: list[Daemon]) -> None:
    running = processes.running(layout.prefix)
    for daemon in daemons:
        if daemon.name not in running:
            log = processes.log(layout.folder, daemon)
            last = " ".join(log.read_text(errors="replace").splitlines()[-2:])[-400:]
            raise LabError(f"{daemon.name} stopped: {last}\nSee {log}. 'cephlab down' clears the lab away")


def _wait(layout: Layout, kinds: tuple[str, ...], ready: Callable[[Mapping[str, Any]], bool]) -> None:
    def alive_and_ready(status: Mapping[str, Any]) -> bool:
        _check_alive(layout, [daemon for daemon in layout.daemons if daemon.kind in kinds])
        return ready(status)

    health.wait(layout.inventory, alive_and_ready, "the cluster to start")


def _start_gateways(layout: Layout) -> None:
    """One after another, since gateways that start together race to make the default zone."""
    for daemon, gateway in zip(layout.of_kind("rgw"), layout.inventory.gateways, strict=True):
        start(layout, [daemon])
        health.wait_for_gateway(daemon.host, gateway, partial(_check_alive, layout, [daemon]))
