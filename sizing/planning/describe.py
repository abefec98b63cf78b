"""Hardware in words."""

import re

from sizing.planning.plan import Plan
from sizing.spec.cluster import Cluster
from sizing.spec.hardware import MEDIA_LABELS, Drives, NodeGroup, Server
from sizing.spec.protection import Protection
from sizing.spec.units import display

_SPELLINGS = {"vm": "VM", "cpu": "CPU", "osd": "OSD", "db": "DB", **MEDIA_LABELS}
_CLASS_OF_A_TIER = re.compile(rf"({'|'.join(MEDIA_LABELS)})_(\w+)( drives)?")


def describe_resource(name: str) -> str:
    """`gateway cpu` as `gateway CPU`, and `hdd_home_directories drives` as `HDDs (home directories)`."""
    if found := _CLASS_OF_A_TIER.fullmatch(name):
        return f"{describe_resource(found[1] + (found[3] or ''))} ({found[2].replace('_', ' ')})"
    return " ".join(_SPELLINGS.get(word, word) for word in name.split(" ")).replace("HDD drives", "HDDs")


def describe_binding(name: str) -> str:
    """`vms tier: cpu` as `CPU in the vms tier`."""
    tier, _, constraint = name.rpartition(": ")
    return describe_resource(constraint) + f" in the {tier}" * bool(tier)


def describe_drives(drives: Drives) -> str:
    osds = f" ({drives.osds} OSDs each)" if drives.osds > 1 else ""
    media = f"{(drives.flash or '').upper()} {MEDIA_LABELS[str(drives.media)]}".lstrip()
    return f"{drives.count} × {display.format_bytes(drives.size_bytes or 0, 4)} {media}{osds}"


def describe_sharing(protection: Protection, domain: str) -> str:
    """` (2 shards to a host)`, or nothing where each piece has a failure domain to itself."""
    pieces = "shards" if protection.erasure else "copies"
    return f" ({protection.pieces_per_domain} {pieces} to a {domain})" * (protection.pieces_per_domain > 1)


def describe_node(group: Server) -> str:
    """`12 × 24 TB HDD, DB on 2 × 6.4 TB TLC NVMe, 16 cores, 128 GiB, 2 × 25 Gb/s`."""
    parts = []
    if isinstance(group, NodeGroup):
        parts += [" + ".join(map(describe_drives, group.drives))]
        parts += [f"DB on {' + '.join(map(describe_drives, group.db_drives))}"] if group.db_drives else []
    parts += [f"{group.cores:g} cores"] if group.cores else []
    parts += [display.format_bytes(group.memory_bytes, 4, binary=True)] if group.memory_bytes else []
    if network := group.network:
        parts.append(" + ".join(str(link).replace(" x ", " × ") for link in (network.public, network.cluster) if link))
    return ", ".join(parts)


def describe_cluster(cluster: Cluster) -> str:
    """The hosts to buy, in one line."""
    models = (f" ({group.part})" if group.part else "" for group in cluster.nodes)
    hosts = [
        f"{display.plural(g.count, 'node')}{model} of {describe_node(g)}"
        for g, model in zip(cluster.nodes, models, strict=True)
    ]
    hosts += [f"{display.plural(each.count, 'compute host')} of {describe_node(each)}" for each in cluster.compute]
    if gateways := sum(each.count or 0 for each in (cluster.gateways, *(g.gateways for g in cluster.nodes)) if each):
        hosts.append(display.plural(gateways, "gateway host"))
    if cluster.monitors and cluster.monitors.dedicated:
        hosts.append(display.plural(cluster.monitors.count, "monitor host"))
    return "; ".join(hosts)


def describe_purchases(plan: Plan, year: int) -> str:
    """What an expansion has bought by a year."""
    added = plan.existing.added if plan.existing else ()
    drives = [
        describe_drives(drive.model_copy(update={"count": counts[year]})) for drive, counts in added if counts[year]
    ]
    nodes = [
        f"{display.plural(counts[year], 'new node')} of {describe_node(group)}"
        for group, counts in plan.bought
        if counts[year]
    ]
    return "; ".join([*(f"{each} into free bays" for each in drives), *nodes])
