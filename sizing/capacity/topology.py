"""A cluster's OSDs as arrays, with the drive, host, chassis, rack and site of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from sizing.capacity.arrays import Array
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError, suggest
from sizing.spec.hardware import NodeGroup

MAX_ROWS = 2_000_000
_SSD_CLASSES = ("sata_ssd", "sas_ssd")


@dataclass(frozen=True, eq=False)
class Topology:
    """One row per run of `count` equal OSDs in a host, which fill `drives` equal drives.

    `size_bytes` is one OSD's data device, and `db_bytes` the DB device that Ceph adds to its reported size.
    `device_class`, `drive`, `host`, `chassis`, `rack` and `site` are whole numbers. `names` spells those with names.
    """

    size_bytes: Array
    used_bytes: Array
    db_bytes: Array
    weight: Array
    rotational: Array
    count: Array
    drives: Array
    device_class: Array
    drive: Array
    host: Array
    chassis: Array
    rack: Array
    site: Array
    names: Mapping[str, Sequence[str]]

    @classmethod
    def of(cls, cluster: Cluster) -> Self:
        """The empty OSDs of a cluster file whose catalog parts are resolved."""
        if sum(group.count * len(group.drives) for group in cluster.nodes) > MAX_ROWS:
            raise InputError(f"nodes: over {MAX_ROWS:,} kinds of drive in all. List equal drives once, with a count")
        names: dict[str, dict[str, int]] = {"device_class": {}, "rack": {}}
        hosts: list[str] = []
        blocks = []
        for group, sites in zip(cluster.nodes, cluster.site_of_nodes(), strict=True):
            blocks.append(_group_rows(group, len(hosts), names, np.array(sites), cluster.site_names))
            hosts += [f"{group.name or 'node'}-{len(hosts) + n}" for n in range(1, group.count + 1)]
        rows = {key: np.concatenate([block[key] for block in blocks]) for key in blocks[0]}
        empty = np.zeros(len(rows["host"]))
        return cls(
            **rows,
            used_bytes=empty,
            db_bytes=empty,
            weight=rows["size_bytes"],
            drive=np.arange(len(empty)),
            names={"host": hosts, "site": cluster.site_names or [""]}
            | {key: list(known) for key, known in names.items()},
        )

    @classmethod
    def of_osds(
        cls,
        size_bytes: ArrayLike,
        host: Sequence[str],
        *,
        weight: ArrayLike | None = None,
        device_class: Sequence[str] | None = None,
        drive: Sequence[str] | None = None,
        chassis: Sequence[str] | None = None,
        rack: Sequence[str] | None = None,
        site: Sequence[str] | None = None,
        osd: Sequence[str] | None = None,
        used_bytes: ArrayLike = 0,
        db_bytes: ArrayLike = 0,
    ) -> Self:
        """One entry per OSD, as a running cluster lists them. An OSD that is out has size 0 and keeps its weight.

        Sizes and use are the data device's. OSDs of one host with the same `drive` share it.
        """
        size = np.asarray(size_bytes, dtype=float)
        osds = [f"osd.{n}" for n in range(len(size))] if osd is None else list(osd)
        labels = {
            "device_class": ["hdd"] * len(size) if device_class is None else device_class,
            "drive": osds if drive is None else [f"{a}:{b}" for a, b in zip(host, drive, strict=True)],
            "host": host,
            "chassis": host if chassis is None else chassis,
            "rack": [""] * len(size) if rack is None else rack,
            "site": [""] * len(size) if site is None else site,
        }
        coded = {key: np.unique(np.asarray(text, dtype=str), return_inverse=True) for key, text in labels.items()}
        ones = np.ones(len(size))
        return cls(
            size_bytes=size,
            used_bytes=ones * np.asarray(used_bytes),
            db_bytes=ones * np.asarray(db_bytes),
            weight=size if weight is None else np.asarray(weight, dtype=float),
            rotational=np.asarray(labels["device_class"], dtype=str) == "hdd",
            count=ones,
            drives=ones,
            **{key: ids for key, (_, ids) in coded.items()},
            names={key: known.tolist() for key, (known, _) in coded.items()} | {"osd": osds},
        )

    @cached_property
    def osds(self) -> int:
        return round(self.count.sum())

    @property
    def raw_bytes(self) -> int:
        """Data devices alone."""
        return round(float(self.size_bytes @ self.count))

    @property
    def classes(self) -> list[str]:
        return [self.names["device_class"][n] for n in sorted(set(self.device_class.tolist()))]

    def select(self, rows: Array) -> Self:
        """The rows that a mask or a list of positions picks."""
        if rows.dtype == bool and rows.all():
            return self
        picked = {field.name: getattr(self, field.name)[rows] for field in fields(self) if field.name != "names"}
        names = dict(self.names)
        if "osd" in names:
            names["osd"] = np.asarray(names["osd"])[rows].tolist()
        return replace(self, **picked, names=names)

    def in_service(self) -> Self:
        """The OSDs that CRUSH can put data on."""
        return self.select((self.size_bytes > 0) & (self.weight > 0) & (self.count > 0))

    def in_class(self, device_class: str | None) -> Array:
        """A mask of the rows that a pool may use. `ssd` means SATA and SAS SSDs, unless a class has that name."""
        if device_class is None:
            return np.ones(len(self.count), dtype=bool)
        present = self.classes
        wanted = _SSD_CLASSES if device_class == "ssd" and "ssd" not in present else (device_class,)
        if not set(wanted) & set(present):
            raise InputError(f"no drive has the device class '{device_class}'. {suggest(device_class, present)}")
        return np.array([name in wanted for name in self.names["device_class"]])[self.device_class]

    def of_class(self, device_class: str | None) -> Self:
        return self.select(self.in_class(device_class))

    @cached_property
    def _units(self) -> dict[str, "Units"]:
        """The groupings that have been asked for so far."""
        return {}

    def units(self, kind: str) -> "Units":
        """The rows grouped by `osd`, `drive`, `host`, `chassis`, `rack` or `site`."""
        if kind not in self._units:
            ids = np.arange(len(self.count)) if kind == "osd" else getattr(self, kind)
            _, first, of_row = np.unique(ids, return_index=True, return_inverse=True)
            copies = {"osd": self.count, "drive": self.drives}.get(kind, np.ones(len(ids)))[first]
            weight, size = (np.bincount(of_row, each * self.count) / copies for each in (self.weight, self.size_bytes))
            self._units[kind] = Units(of_row, first, copies, weight, size)
        return self._units[kind]

    def domains(self, kind: str) -> int:
        """How many OSDs, drives, hosts, chassis, racks or sites there are."""
        return round(self.units(kind).copies.sum())

    def inside(self, kind: str, inner: str) -> Array:
        """How many of an `inner` kind each entry of `units(kind)` has."""
        units = self.units(inner)
        return np.bincount(self.units(kind).of_row[units.first_row], units.copies)

    def without_largest(self, kind: str, lost: int, *, in_each_site: bool = False, spared: Array | None = None) -> Self:
        """What is left when the largest few of a kind are gone. Those that hold a `spared` row are passed over."""
        units = self.units(kind)
        site, at_risk = self.site[units.first_row] * in_each_site, units.copies.copy()
        if spared is not None:
            at_risk[units.of_row[spared]] = 0
        gone = sum(replace(units, copies=at_risk * (site == each)).largest(lost) for each in set(site.tolist()))
        left = (units.copies - gone)[units.of_row]
        copies = units.copies[units.of_row]
        return replace(self, count=self.count * left / copies, drives=self.drives * left / copies).select(left > 0)

    def name(self, kind: str, row: int) -> str:
        """The name of the host, chassis or rack that holds a row. What has none goes by its host."""
        if kind in self.names:
            return self.names[kind][row if kind == "osd" else getattr(self, kind)[row]]
        host = self.name("host", row)
        return f"the chassis of {host}" if kind == "chassis" else f"an OSD of {host}"


@dataclass(frozen=True, eq=False)
class Units:
    """Failure domains of one kind. An entry stands for `copies` equal ones, each of this weight and size."""

    of_row: Array
    first_row: Array
    copies: Array
    weight: Array
    size_bytes: Array

    def largest(self, count: int) -> Array:
        """How many copies of each entry are among the `count` largest."""
        order = np.argsort(-self.size_bytes, kind="stable")
        taken = np.empty(len(order))
        taken[order] = np.diff(np.minimum(np.cumsum(self.copies[order]), count), prepend=0)
        return taken


def _group_rows(
    group: NodeGroup, first_host: int, names: dict[str, dict[str, int]], site: Array, sites: Sequence[str]
) -> dict[str, Array]:
    """A group's columns. Groups with `racks` share `rack-1`, `rack-2` and so on, an equal part in each site."""

    def code(kind: str, name: str) -> int:
        return names[kind].setdefault(name, len(names[kind]))

    position = np.arange(group.count)
    chassis = position // group.nodes_per_chassis
    dealt_over = 1 if group.site else max(len(sites), 1)
    in_a_site = -(-min(group.racks or 0, group.count) // dealt_over)
    racks = [f"rack-{n + 1}" for n in range(in_a_site)] or [group.rack or ""]
    rack = chassis // dealt_over % len(racks) + site * len(racks)
    labels = [f"{place} {name}".strip() for place in sites or [""] for name in racks]
    codes = {at: code("rack", labels[at]) for at in dict.fromkeys(rack.tolist())}
    by_host = {
        "host": first_host + position,
        "chassis": first_host + chassis,
        "rack": np.array([codes.get(at, 0) for at in range(len(labels))])[rack],
        "site": site,
    }
    by_drive: dict[str, ArrayLike] = {
        "size_bytes": [(drives.size_bytes or 0) / drives.osds for drives in group.drives],
        "rotational": [drives.media == "hdd" for drives in group.drives],
        "count": [float(drives.count * drives.osds) for drives in group.drives],
        "drives": [float(drives.count) for drives in group.drives],
        "device_class": [code("device_class", drives.crush_class) for drives in group.drives],
    }
    return {key: np.repeat(column, len(group.drives)) for key, column in by_host.items()} | {
        key: np.tile(column, group.count) for key, column in by_drive.items()
    }
