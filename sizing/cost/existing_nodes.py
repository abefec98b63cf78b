"""Nodes that are paid for: what they cost to run, and the drives that are bought for their free bays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from sizing.capacity import node_memory_bytes
from sizing.cost.columns import Item, Lot, Table, Tables
from sizing.cost.hosts import bays_needed, runs_vms
from sizing.cost.servers import Fitted, Ports, Servers, spares
from sizing.spec.ceph import Ceph
from sizing.spec.hardware import Drives, NodeGroup
from sizing.spec.site import Site
from sizing.spec.units.quantities import GBIT

EXISTING_NOTES = ("The existing nodes are paid for. Their power, space and support are those of like catalog parts.",)
_TYPICAL_PORTS = Ports(25 * GBIT, 2)
_BAYS, _UPGRADES = "Drives for free bays", "Memory and DB drives for them"


class AddedDrives(NamedTuple):
    """A catalog drive, with the device class that it joins, and how many are in service in each year."""

    drive: Drives
    in_service: tuple[int, ...]


class AddedParts(NamedTuple):
    """What goes in with added drives: a part of the catalog's `dimms` or `drives`, and its count by year."""

    table: str
    part: str
    in_service: tuple[int, ...]


def usable_bays(group: NodeGroup, device_class: str) -> int:
    """Only a node that has the class is known to take its drives. Nodes that share a chassis must stay alike."""
    return group.free_bays if device_class in group.classes and group.nodes_per_chassis == 1 else 0


@dataclass(frozen=True)
class ExistingNodes:
    """`running` has the groups that retire, by name, and for each year whether they still run in it."""

    groups: Sequence[NodeGroup]
    added: Sequence[AddedDrives] = ()
    upgrades: Sequence[AddedParts] = ()
    running: Mapping[str, tuple[bool, ...]] = field(default_factory=dict)

    def servers(self, tables: Tables, ceph: Ceph, sites: Sequence[str] = ()) -> list[Servers]:
        """Each group in the catalog's nearest parts. Added drives draw power from the start, spread over the bays.

        A group that names one of the `sites` stands there, and any other is dealt over all.
        """
        found = []
        for group in self.groups:
            place = sites.index(group.site) if group.site in sites else None
            racks = len({each.rack for each in self.groups if place is None or each.site == group.site})
            counts = [group.count * runs for runs in self.running.get(group.name or "", [True])]
            servers = _stand_in(group, tuple(self._added_to(group, tables)), racks, tables, ceph)
            found.append(replace(servers, site=place, in_service=counts))
        return found

    def _added_to(self, group: NodeGroup, tables: Tables) -> list[Fitted]:
        fitted = []
        for drive, in_service in self.added:
            bays = sum(each.count * usable_bays(each, drive.crush_class) for each in self.groups)
            each_node = in_service[-1] * usable_bays(group, drive.crush_class) / bays
            fitted.append(Fitted(tables.drives.index(str(drive.part)), each_node))
        return fitted

    def lots(self, tables: Tables, site: Site, dimensions: int = 0) -> tuple[Lot, ...]:
        """The added drives, their spares and what goes in with them, for designs with so many dimensions."""
        lots: list[Lot] = []
        for drive, in_service in self.added:
            owned, item = (
                np.array(in_service, float).reshape(-1, *[1] * dimensions),
                Item(tables.drives, tables.drives.index(str(drive.part))),
            )
            lots += [Lot(_BAYS, owned, (item,)), spares(_BAYS, owned, item, site)]
        for name, part, in_service in self.upgrades:
            table, owned = getattr(tables, name), np.array(in_service, float).reshape(-1, *[1] * dimensions)
            lots.append(Lot(_UPGRADES, owned, (Item(table, table.index(part)),)))
        return tuple(lots)


def _usual(table: Table[Any]) -> list[int]:
    """The parts that may stand in. One that is offered only because a user prices it would move the watts."""
    offered = table.offered.tolist()
    return [at for at in offered if not table.parts[at].beaten_by] or offered


def _stand_in(group: NodeGroup, added: tuple[Fitted, ...], racks: int, tables: Tables, ceph: Ceph) -> Servers:
    chassis, cpus = tables.chassis, tables.cpus
    shells = [at for at in _usual(chassis) if chassis["nodes"][at] == 1]
    roomy = [at for at in shells if chassis.parts[at].holds(*bays_needed(group))]
    osds = sum(drives.count * drives.osds for drives in group.drives)
    cores = (group.cpu.cores if group.cpu else None) or osds
    link = group.network.public if group.network else None
    return Servers(
        name=group.name or "Existing nodes",
        in_service=[group.count],
        chassis=min(roomy, key=chassis.price.__getitem__) if roomy else max(shells, key=chassis["units"].__getitem__),
        cpu=min(_usual(cpus), key=lambda at: (abs(cpus["cores"][at] - cores), cpus.price[at])),
        sockets=group.cpu.sockets if group.cpu else 1,
        memory_bytes=group.memory_bytes or node_memory_bytes(osds, ceph, advised=True),
        drives=(*(_like(drives, tables) for drives in group.drives), *added),
        db_drives=tuple(_like(drives, tables) for drives in group.db_drives),
        public=Ports(link.port_bytes_per_s, link.ports) if link else _TYPICAL_PORTS,
        wall_w=group.power_w,
        min_racks=racks,
        paid=True,
        runs_vms=runs_vms(group),
    )


def _like(drives: Drives, tables: Tables) -> Fitted:
    def distance(at: int) -> tuple[bool, bool, float]:
        part = tables.drives.parts[at]
        size_gap = abs(part.size_bytes - (drives.size_bytes or 0))
        return (part.media == "hdd") != (drives.media == "hdd"), part.media != drives.media, size_gap

    return Fitted(min(_usual(tables.drives), key=distance), drives.count)
