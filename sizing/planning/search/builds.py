"""Node designs as columns: one row for each way to fill a chassis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from sizing.capacity.arrays import Array, Values
from sizing.cost import Fitted, Ports, Servers, Tables
from sizing.performance import DriveSet, GatewaySet, Nodes
from sizing.performance.hardware import RATINGS, TYPICAL_CLOCK_HZ, typical_rating, typical_year
from sizing.planning.practice import needs_flash
from sizing.planning.requirements import Requirements
from sizing.planning.services import Osds, gateways_per_node
from sizing.spec.hardware import MEDIA_LABELS
from sizing.spec.need import Need

NONE = -1
PORTS_PER_NETWORK = 2
FLASH = "nvme"


@dataclass(frozen=True, eq=False)
class Builds:
    """Rows share their media, and whether they have DB drives and flash OSDs beside the data drives.

    `chassis`, `cpu`, `drive`, `db` and `flash` index the catalog's tables. `model` indexes the fixed node
    models, or is NONE for a node that is composed from parts.
    """

    media: str
    db_media: str | None
    chassis: Array
    cpu: Array
    sockets: Array
    memory_bytes: Array
    drive: Array
    drives: Array
    osds: Array
    db: Array
    dbs: Array
    flash: Array
    flashes: Array
    public_port_bytes_per_s: Array
    public_ports: Array
    cluster_port_bytes_per_s: Array
    cluster_ports: Array
    model: Array

    def __len__(self) -> int:
        return len(self.chassis)

    @property
    def columns(self) -> dict[str, Array]:
        return {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}

    @property
    def has_flash(self) -> bool:
        return bool(np.ravel(self.flashes)[:1].any())

    @property
    def kind(self) -> str:
        """The data drives: `NVMe`, `HDD with DB on flash` and so on."""
        return MEDIA_LABELS[self.media] + " with DB on flash" * bool(self.db_media)

    def holds_keys_of(self, needs: Sequence[Need]) -> bool:
        """Whether the nodes have the flash that the workloads' indexes and metadata need."""
        return self.media != "hdd" or bool(self.db_media) or self.has_flash or not any(map(needs_flash, needs))

    def take(self, rows: Any) -> Self:
        return replace(self, **{name: column[rows] for name, column in self.columns.items()})

    def joined(self, others: Sequence["Builds"]) -> Self:
        stacked = {name: np.concatenate([getattr(b, name) for b in (self, *others)]) for name in self.columns}
        return replace(self, **stacked)  # type: ignore[arg-type]

    def cores(self, tables: Tables) -> Array:
        return tables.cpus["cores"][self.cpu] * self.sockets

    def per_chassis(self, tables: Tables) -> Array:
        return tables.chassis["nodes"][self.chassis].astype(int)

    def drives_of(self, tables: Tables, on_flash: bool = False) -> tuple[Array, Values, Array]:
        """The data drives or the flash beside them: how many, the OSDs on each, and the bytes of each."""
        sizes = tables.drives["size_bytes"]
        return (self.flashes, 1, sizes[self.flash]) if on_flash else (self.drives, self.osds, sizes[self.drive])

    @property
    def all_osds(self) -> list[Osds]:
        return [Osds(self.media, self.drives, self.osds), Osds(FLASH, self.flashes)]

    def raw_bytes(self, tables: Tables) -> Array:
        """Of one node's data drives."""
        return self.drives * tables.drives["size_bytes"][self.drive]

    def on_qlc(self, tables: Tables, on_flash: bool = False) -> Array:
        return tables.drives["is_qlc"][self.flash if on_flash else self.drive] > 0

    def nodes(
        self, count: Values, requirements: Requirements, kept_cores: Values | None, gateways: GatewaySet | None = None
    ) -> Nodes:
        """For the performance model. Virtual machines have `kept_cores`. Without `gateways`, those run on the nodes."""
        tables, ceph, sites = requirements.parts.listed, requirements.scenario.ceph, requirements.scenario.sites
        cores = self.cores(tables) - (0 if kept_cores is None else kept_cores)
        year = rated(tables.cpus["year"], typical_year(ceph))[self.cpu]
        data = drive_set(tables, self.media, self.drive, self.drives, year, osds=self.osds)
        return Nodes(
            count=count,
            drives=(data, drive_set(tables, FLASH, self.flash, self.flashes, year)) if self.has_flash else (data,),
            cores=cores,
            public_bytes_per_s=self.public_port_bytes_per_s * self.public_ports,
            cluster_bytes_per_s=self.cluster_port_bytes_per_s * self.cluster_ports,
            clock_hz=rated(tables.cpus["clock_hz"], TYPICAL_CLOCK_HZ)[self.cpu],
            year=year,
            db=drive_set(tables, self.db_media, self.db, self.dbs, year) if self.db_media else None,
            gateways=gateways or GatewaySet(gateways_per_node(requirements, self.cores(tables)), colocated=True),
            clients_colocated=kept_cores is not None,
            ceph=ceph,
            sites=requirements.sites,
            round_trip_s=sites.round_trip_s if sites else 0.0,
        )

    def servers(
        self, in_service: Array, models: Sequence[Servers], cpu_load: Values, loads: Sequence[Values]
    ) -> Servers:
        """For the cost model. `loads` are those of the data drives, the flash OSDs and the DB drives."""
        priced_as = np.array([*(NONE if model.model is None else model.model for model in models), NONE])[self.model]
        flash = (Fitted(self.flash, self.flashes, loads[1]),) if self.has_flash else ()
        return Servers(
            in_service=in_service,
            chassis=self.chassis,
            cpu=self.cpu,
            sockets=self.sockets,
            memory_bytes=self.memory_bytes,
            drives=(Fitted(self.drive, self.drives, loads[0]), *flash),
            db_drives=(Fitted(self.db, self.dbs, loads[2]),) if self.db_media else (),
            public=Ports(self.public_port_bytes_per_s, self.public_ports),
            cluster=Ports(self.cluster_port_bytes_per_s, self.cluster_ports),
            cpu_load=cpu_load,
            wall_w=np.array([*(model.wall_w for model in models), None], dtype=float)[self.model],
            model=priced_as if (priced_as != NONE).any() else None,
        )


def rated(column: Array, typical: Values | None) -> Array:
    """A catalog column with a typical value where a part has no rating."""
    return column if typical is None else np.where(np.isnan(column), typical, column)


def drive_set(tables: Tables, media: str, part: Array, count: Values, cpu_year: Values, **more: Any) -> DriveSet:
    names = (*RATINGS, "dwpd", "workload_bytes_per_year")
    ratings: dict[str, Any] = {
        name: rated(tables.drives[name][part], typical_rating(media, name, cpu_year)) for name in names
    }
    return DriveSet(media, count, tables.drives["size_bytes"][part], **ratings, **more)
