"""From a cluster file's node group to the model's nodes, with typical values for the keys that it leaves out."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sizing.performance.hardware import (
    AMPLE_LINK_BYTES_PER_S,
    RATINGS,
    TYPICAL,
    TYPICAL_CLOCK_HZ,
    DriveSet,
    GatewaySet,
    Nodes,
    is_tuned,
    typical_rating,
    typical_year,
)
from sizing.spec.cluster import Cluster, Workload
from sizing.spec.errors import InputError
from sizing.spec.hardware import Clients, Drives, Gateways, NodeGroup
from sizing.spec.units.display import format_count, format_throughput
from sizing.spec.workload import Load


def gateway_set(gateways: Gateways | None, number: int = 0) -> GatewaySet | None:
    if gateways is None:
        return None
    if gateways.per_node:
        return GatewaySet(gateways.per_node, colocated=True, number=number)
    cpu, network = gateways.cpu, gateways.network
    return GatewaySet(
        gateways.count or 0,
        link_bytes_per_s=network.public.bytes_per_s if network else AMPLE_LINK_BYTES_PER_S,
        cores=gateways.cores or math.inf,
        clock_hz=cpu.clock_hz if cpu else None,
        year=cpu.year if cpu else None,
        number=number,
    )


def _rated(drives: Drives, year: int) -> DriveSet:
    given = DriveSet.of(drives)
    missing = [name for name in RATINGS if getattr(given, name) is None]
    typical: dict[str, Any] = {name: float(typical_rating(given.media, name, year)) for name in missing}
    return replace(given, **typical)


def _year(cluster: Cluster, group: NodeGroup) -> int:
    return (group.cpu and group.cpu.year) or typical_year(cluster.ceph)


def _db(drives: tuple[Drives, ...], year: int) -> DriveSet | None:
    """OSDs are dealt evenly over the DB drives, so the slowest kind sets the pace."""
    if not drives:
        return None
    slowest = min((_rated(each, year) for each in drives), key=lambda each: each.rating("write_bytes_per_s"))
    return replace(slowest, count=sum(each.count for each in drives))


def _cores(group: NodeGroup) -> float:
    if group.cores is None:
        return sum(each.count * TYPICAL[str(each.media)].cores for each in group.drives)
    if group.reserved.cores >= group.cores:
        raise InputError(f"nodes: 'reserved' keeps all {group.cores:g} cores from Ceph. Reserve fewer")
    return group.cores - group.reserved.cores


def _runs_clients(cluster: Cluster, group: NodeGroup) -> bool:
    """Where some nodes keep cores for them, clients run only on the nodes of those device classes."""
    if not cluster.clients.colocated:
        return False
    keeping = [each for each in cluster.nodes if each.reserved.cores]
    return not keeping or any(each.classes & group.classes for each in keeping)


def nodes_of(cluster: Cluster, group: NodeGroup) -> Nodes:
    """One group of a cluster whose catalog parts are resolved."""
    network, clients, year = group.network, cluster.clients, _year(cluster, group)
    return Nodes(
        count=group.count,
        drives=tuple(_rated(drives, year) for drives in group.drives),
        cores=_cores(group),
        public_bytes_per_s=network.public.bytes_per_s if network else AMPLE_LINK_BYTES_PER_S,
        cluster_bytes_per_s=network.cluster.bytes_per_s if network and network.cluster else 0.0,
        clock_hz=(group.cpu and group.cpu.clock_hz) or TYPICAL_CLOCK_HZ,
        year=year,
        db=_db(group.db_drives, year),
        gateways=gateway_set(cluster.gateways),
        clients_bytes_per_s=clients.network.bytes_per_s if clients.network else None,
        clients_colocated=_runs_clients(cluster, group),
        ceph=cluster.ceph,
        sites=cluster.sites.count if cluster.sites else 1,
        round_trip_s=cluster.sites.round_trip_s if cluster.sites else 0.0,
        client_hosts=clients.count,
        client_ports=max(clients.network.ports // clients.count, 1) if clients.network and clients.count else 1,
        public_ports=network.public.ports if network else 1,
        cluster_ports=network.cluster.ports if network and network.cluster else 1,
    )


def _typical_ratings(drives: Drives, year: int) -> str | None:
    typical = _rated(drives, year)
    missing = [
        f"{name.replace('_bytes_per_s', '')} "
        + (format_count if name.endswith("iops") else format_throughput)(float(typical.rating(name)))
        for name in RATINGS
        if getattr(drives, name) is None
    ]
    return f"Typical {drives.media} ratings: {', '.join(missing)}." if missing else None


def _assumed_for_s3(cluster: Cluster, load: Load) -> Iterator[str]:
    gateways = next((group.gateways for group in cluster.nodes if group.gateways), cluster.gateways)
    if gateways is None:
        yield "No gateways are given: they are taken to be enough."
    elif gateways.count and gateways.network is None:
        yield "The gateways' links are taken to be fast enough."
    flash = any(drives.media != "hdd" for group in cluster.nodes for drives in (*group.drives, *group.db_drives))
    if load.reads < 1 and load.index is None:
        yield f"The bucket index is on {'flash' if flash else 'the HDDs, as the nodes have no flash'}."
    elif load.index == "flash" and not flash:
        yield "The bucket index is on flash that the file does not list, which is taken to be fast enough."


def _assumed_of_clients(clients: Clients, load: Load) -> str | None:
    if clients.network or clients.colocated:
        return None
    if isinstance(load, Workload) and load.clients:
        return "Each client host has a link like an OSD node's."
    return "The clients are taken to be fast enough."


def assumed(cluster: Cluster, load: Load) -> tuple[str, ...]:
    """Each default that stands in for a key that bears on speed, as a sentence."""
    notes: list[str | None] = []
    if "release" not in cluster.ceph.model_fields_set:
        notes.append(f"The current Ceph release, {cluster.ceph.release.title()}.")
    for group in cluster.nodes:
        if group.cores is None:
            notes.append(f"No CPU is given: {_cores(group):g} cores a node, as is usual for these drives.")
        if group.cpu is None or group.cpu.clock_hz is None:
            notes.append(f"A CPU clock of {TYPICAL_CLOCK_HZ / 1e9:g} GHz.")
        if group.cpu is None or group.cpu.year is None:
            notes.append(f"A CPU of {typical_year(cluster.ceph)}, two years older than the Ceph release.")
        if group.network is None:
            notes.append("No network is given: the links are taken to be fast enough.")
        notes += [_typical_ratings(drives, _year(cluster, group)) for drives in (*group.drives, *group.db_drives)]
    if is_tuned(cluster.ceph) is None:
        notes.append("Settings half way between the defaults and a tuned lab's.")
    notes.append(_assumed_of_clients(cluster.clients, load))
    if load.interface == "s3":
        notes += _assumed_for_s3(cluster, load)
    return tuple(dict.fromkeys(note for note in notes if note))
