"""List prices in US dollars of what could replace a cluster: the storage classes of public clouds, and tape."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from sizing.spec import files
from sizing.spec.base import Bytes, Count, Document, Duration, Listed, Model, Name, Number, Power, Throughput, Whole
from sizing.spec.units.quantities import GIB, TIB

Kind = Literal["s3", "block", "file"]


def kind_of(interface: str) -> Kind:
    """The kind of cloud storage that stands in for one of Ceph's interfaces."""
    kinds: dict[str, Kind] = {"rbd": "block", "cephfs": "file"}
    return kinds.get(interface, "s3")


class Tier(Model):
    """The price `per` GiB of the `next` bytes in a month; the last tier has no end."""

    next_bytes: Bytes | None = Field(default=None, alias="next")
    price: Number
    per_bytes: Bytes = Field(default=GIB, alias="per")


class Egress(Model):
    """A multiple of the stored data may leave for free each month. Without `tiers`, no more than that may leave."""

    source: str
    date: Name
    free_times_stored: Number = 0
    tiers: tuple[Tier, ...]


class Ceiling(Model):
    """The most that one file system gives, in the regions where that is highest."""

    source: str
    read_iops: Count
    write_iops: Count
    read_bytes_per_s: Throughput = Field(alias="read_throughput")
    write_bytes_per_s: Throughput = Field(alias="write_throughput")


class CloudService(Model):
    """Each `unit` of storage includes some IOPS and throughput. What is provisioned beyond is billed by the month.

    A byte that is read counts against that throughput as 1 / `read_discount`.

    An object is billed as at least `least_object` for at least `least_duration`, with `object_overhead` more in this
    class and `standard_overhead` more in the standard one. A read starts after `wait`. Volumes `on_hdds` give no more
    speed than they include. Without its own `egress`, a service has that of the main provider.
    """

    service: Name
    source: str
    date: Name
    storage: Annotated[tuple[Tier, ...], Listed]
    per_1000_reads: Number = 0
    per_1000_writes: Number = 0
    per_gib_read: Number = 0
    per_gib_written: Number = 0
    unit_bytes: Bytes = Field(default=TIB, alias="unit")
    included_iops: Count = 0
    included_bytes_per_s: Throughput = Field(default=0, alias="included_throughput")
    per_iops: Number = 0
    per_mib_per_s: Number = 0
    read_discount: Whole = 1
    ceiling: Ceiling | None = None
    on_hdds: bool = False
    least_duration_s: Duration = Field(default=0, alias="least_duration")
    least_object_bytes: Bytes = Field(default=0, alias="least_object")
    object_overhead_bytes: Bytes = Field(default=0, alias="object_overhead")
    standard_overhead_bytes: Bytes = Field(default=0, alias="standard_overhead")
    wait_s: Duration = Field(default=0, alias="wait")
    egress: Egress | None = None


class CloudPrices(Document):
    provider: Name
    s3: CloudService
    block: CloudService
    file: CloudService
    egress: Egress

    def service_for(self, interface: str) -> CloudService:
        return {"s3": self.s3, "block": self.block, "file": self.file}[kind_of(interface)]


class StorageClass(CloudService):
    """A service that may stand in for the main provider's usual one of its `kind`."""

    kind: Kind


class Tape(Model):
    """A library of one's own. A `frame` is a rack of slots with its robot, and `per_tb` is for cartridges."""

    name: Name
    source: str
    date: Name
    copies: Whole
    per_tb: Number
    drive: Number
    drive_bytes_per_s: Throughput = Field(alias="drive_throughput")
    drive_w: Power = Field(alias="drive_power")
    frame: Number
    frame_bytes: Bytes = Field(alias="frame_capacity")
    frame_w: Power = Field(alias="frame_power")
    software_per_tb_year: Number
    wait_s: Duration = Field(alias="wait")


class StorageClasses(Document):
    classes: tuple[StorageClass, ...]
    tape: Tape


@cache
def aws_prices() -> CloudPrices:
    return files.load(CloudPrices, files.shipped("data", "prices", "aws.yml"))


@cache
def storage_classes() -> StorageClasses:
    return files.load(StorageClasses, files.shipped("data", "prices", "storage-classes.yml"))
