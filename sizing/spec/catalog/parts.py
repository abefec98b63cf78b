"""The parts file: ratings of what can be bought. Prices stand apart, in price lists."""

from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from sizing.spec.base import (
    Bytes,
    Clock,
    Count,
    Document,
    Folded,
    LinkRate,
    Listed,
    Memory,
    Model,
    Name,
    Number,
    Positive,
    Power,
    Throughput,
    Whole,
    wrong,
)
from sizing.spec.errors import suggest
from sizing.spec.hardware import MEDIA_LABELS, Cpu, Drives, Media, Network, NodeGroup, Server
from sizing.spec.units.money import Amount

_Few = Annotated[Whole, Field(ge=1, le=1024)]
_Bays = Annotated[Whole, Field(le=1000)]
_Word = Annotated[Name, Folded]
_TYPICAL_DRIVE_W = {"hdd": (5.5, 7.8), "sata_ssd": (1.5, 3.6), "sas_ssd": (3.5, 8.5), "nvme": (5.0, 17.0)}


class Entry(Model):
    """Without a `source` every rating is an estimate; with one, those in `estimated` are.

    The search leaves out parts that are `historical`, or not `orderable`. It also leaves out one that is `beaten_by`
    another, unless the user names it or prices either of the two.
    """

    id: Name
    model: Name | None = None
    source: str | None = None
    date: Name | None = None
    estimated: Annotated[tuple[_Word, ...], Listed] = ()
    historical: bool = False
    orderable: bool = True
    beaten_by: Name | None = None
    price: Amount | None = None

    @property
    def label(self) -> str:
        return self.model or self.id

    @property
    def description(self) -> str:
        """The part as a line of an order names it."""
        return self.label

    @model_validator(mode="after")
    def _estimated_keys_exist(self) -> Self:
        keys = [field.alias or name for name, field in type(self).model_fields.items()]
        for key in self.estimated:
            if key not in keys:
                raise wrong(f"'{key}' is not a rating of this part. {suggest(key, keys)}", "estimated")
        return self


class CpuPart(Entry):
    platform: _Word
    cores: _Few
    clock_hz: Clock | None = Field(default=None, alias="clock")
    year: Annotated[Whole, Field(ge=2000, le=2100)] | None = None
    tdp_w: Annotated[Power, Positive] = Field(alias="tdp")
    max_sockets: _Few = 1
    memory_channels: _Few = 8

    def spec(self, sockets: int = 1) -> Cpu:
        """This part as a cluster file's `cpu`."""
        return _as_cpu(self, sockets)


@lru_cache(maxsize=256)
def _as_cpu(part: CpuPart, sockets: int) -> Cpu:
    keys = part.to_dict()
    ratings = {key: keys[key] for key in ("cores", "clock", "year") if key in keys}
    return Cpu.model_validate({"part": part.id, "sockets": sockets} | ratings)


class Chassis(Entry):
    """A server without CPUs, memory, NICs and data drives. All but `units` and the price are per node.

    `power` is the board, fans, disk controller and boot drives. With fewer CPUs than `min_sockets`, some bays and
    slots have no lanes.
    """

    units: Annotated[Whole, Field(ge=1, le=60)]
    nodes: Annotated[Whole, Field(ge=1, le=16)] = 1
    platform: _Word
    sockets: _Few = 1
    min_sockets: _Few = 1
    max_tdp_w: Power = Field(default=1000, alias="max_tdp")
    dimm_slots: _Few = 16
    nic_slots: _Few = 2
    hdd_bays: _Bays = 0
    ssd_bays: _Bays = 0
    nvme_bays: _Bays = 0
    base_w: Power = Field(default=100, alias="power")

    def takes(self, cpu: CpuPart, sockets: int = 1) -> bool:
        fits = cpu.platform == self.platform and cpu.tdp_w <= self.max_tdp_w
        return fits and self.seats(sockets) and sockets <= cpu.max_sockets

    def seats(self, sockets: int) -> bool:
        return self.min_sockets <= sockets <= self.sockets

    def holds(self, hdds: Any = 0, ssds: Any = 0, nvmes: Any = 0) -> Any:
        """Whether the drives fit, for numbers or arrays. A SATA or SAS SSD may take an HDD's bay."""
        return (hdds <= self.hdd_bays) & (hdds + ssds <= self.hdd_bays + self.ssd_bays) & (nvmes <= self.nvme_bays)


class Dimm(Entry):
    size_bytes: Annotated[Memory, Positive] = Field(alias="size")
    power_w: Power = Field(default=5, alias="power")


class DrivePart(Entry):
    media: Media
    flash: Annotated[Literal["tlc", "qlc", "mlc", "slc"], Folded] | None = None
    size_bytes: Annotated[Bytes, Positive] = Field(alias="size")
    read_bytes_per_s: Annotated[Throughput, Positive] | None = Field(default=None, alias="read")
    write_bytes_per_s: Annotated[Throughput, Positive] | None = Field(default=None, alias="write")
    read_iops: Annotated[Count, Positive] | None = None
    write_iops: Annotated[Count, Positive] | None = None
    dwpd: Annotated[Number, Positive] | None = None
    workload_bytes_per_year: Annotated[Bytes, Positive] | None = Field(default=None, alias="workload_rating")
    idle_power: Power | None = None
    power: Power | None = None

    @property
    def description(self) -> str:
        return f"{self.label}, {self.flash.upper()} {MEDIA_LABELS[self.media]}" if self.flash else self.label

    @property
    def is_hdd(self) -> bool:
        return self.media == "hdd"

    @property
    def is_qlc(self) -> bool:
        return self.flash == "qlc"

    @property
    def active_w(self) -> float:
        return _TYPICAL_DRIVE_W[self.media][1] if self.power is None else self.power

    @property
    def idle_w(self) -> float:
        return min(_TYPICAL_DRIVE_W[self.media][0], self.active_w) if self.idle_power is None else self.idle_power

    def spec(self, count: int = 1) -> Drives:
        """This part as an item of a cluster file's `drives`, with every rating that such an item takes."""
        return _as_drives(self, count)


@lru_cache(maxsize=1024)
def _as_drives(part: DrivePart, count: int) -> Drives:
    taken = set(Drives.model_fields) - {"price"}
    ratings = part.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True, include=taken)
    return Drives.model_validate({"part": part.id, "count": count} | ratings)


class Nic(Entry):
    speed_bytes_per_s: LinkRate = Field(alias="speed")
    ports: _Few = 2
    power_w: Power = Field(default=15, alias="power")


class Cable(Entry):
    """One link with both its ends: copper in a rack, or optics where it is an `uplink` between racks."""

    speed_bytes_per_s: LinkRate = Field(alias="speed")
    uplink: bool = False


class Switch(Entry):
    """`ports` face the servers, and each splits into at most `breakout` slower links. `power` is at the wall."""

    speed_bytes_per_s: LinkRate = Field(alias="speed")
    ports: _Few
    breakout: _Few = 1
    uplinks: _Few = 4
    uplink_speed: LinkRate | None = None
    units: Annotated[Whole, Field(ge=1, le=20)] = 1
    power_w: Power = Field(default=250, alias="power")

    @property
    def uplink_bytes_per_s(self) -> float:
        return self.uplink_speed or self.speed_bytes_per_s


class NodeModel(Entry):
    """A server that is sold as it is. Without a price of its own it costs the sum of its parts."""

    chassis: Name | None = None
    cpu: Cpu
    memory_bytes: Annotated[Memory, Positive] = Field(alias="memory")
    drives: Annotated[tuple[Drives, ...], Listed] = ()
    db_drives: Annotated[tuple[Drives, ...], Listed] = ()
    network: Network
    power: Annotated[Power, Positive] | None = None

    def spec(self) -> Server:
        """This model as a cluster file's host: a NodeGroup of one where it has drives."""
        keys = self.to_dict()
        hardware = {k: keys[k] for k in ("chassis", "cpu", "memory", "network", "power") if k in keys}
        if not self.drives:
            return Server.model_validate({"part": self.id} | hardware)
        return NodeGroup.model_validate(
            {"part": self.id} | hardware | {k: keys[k] for k in ("drives", "db_drives") if k in keys}
        )


class Parts(Document):
    chassis: Annotated[tuple[Chassis, ...], Listed] = ()
    cpus: Annotated[tuple[CpuPart, ...], Listed] = ()
    dimms: Annotated[tuple[Dimm, ...], Listed] = ()
    drives: Annotated[tuple[DrivePart, ...], Listed] = ()
    nics: Annotated[tuple[Nic, ...], Listed] = ()
    cables: Annotated[tuple[Cable, ...], Listed] = ()
    switches: Annotated[tuple[Switch, ...], Listed] = ()
    nodes: Annotated[tuple[NodeModel, ...], Listed] = ()

    @property
    def entries(self) -> list[Entry]:
        return [entry for kind in KINDS.values() for entry in getattr(self, kind)]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        seen = set()
        for kind in KINDS.values():
            for position, entry in enumerate(getattr(self, kind)):
                if entry.id.casefold() in seen:
                    raise wrong(f"'{entry.id}' is used twice. Give each part its own id", kind, position, "id")
                seen.add(entry.id.casefold())
        return self


KINDS: dict[type[Entry], str] = {
    Chassis: "chassis",
    CpuPart: "cpus",
    Dimm: "dimms",
    DrivePart: "drives",
    Nic: "nics",
    Cable: "cables",
    Switch: "switches",
    NodeModel: "nodes",
}
