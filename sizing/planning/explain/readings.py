"""A scenario as it was read, with each input marked as given or defaulted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sizing.planning.requirements import Requirements
from sizing.spec.base import Model
from sizing.spec.need import SIZES, Need
from sizing.spec.units import display
from sizing.spec.units.quantities import DAY_S


@dataclass(frozen=True)
class Reading:
    """One input as it was read. `subject` is a workload's name, or empty for the whole scenario.

    One that was not `given` is a default, or is `inherited` from a cluster that exists.
    """

    subject: str
    key: str
    value: str
    given: bool
    inherited: bool = False

    @property
    def origin(self) -> str:
        return "given" if self.given else "as the cluster has" if self.inherited else "default"


def _need_readings(need: Need) -> Iterator[tuple[str, object, tuple[str, ...]]]:
    """Each key, its value in words or None where it has none, and the fields that give it."""
    limits = need.latency.limits_s if need.latency else {}
    rate = (
        f"{display.format_count(need.ops_per_s)} IOPS, {display.format_throughput(need.ops_per_s * need.io_size_bytes)}"
    )
    yield "interface", need.interface, ("interface",)
    yield "capacity today", display.format_capacity(need.stored_bytes()), SIZES
    yield (
        "provisioned",
        need.provisioned_bytes and display.format_capacity(need.provisioned_bytes),
        ("provisioned_bytes",),
    )
    yield "snapshots", need.snapshots and f"{display.format_percent(need.snapshots)} more", ("snapshots",)
    kept = f"{display.format_bytes(need.retained_bytes)}, for {display.format_duration(need.kept_for_s)}"
    yield "daily writes kept", need.retained_bytes and kept, ("retention_s", "immutability_s")
    yield "objects", need.objects and display.format_count(need.objects), ("objects",)
    yield "growth", f"{display.format_percent(need.growth)} a year", ("growth",)
    yield "load", rate if need.ops_per_s else "none stated", ("iops", "throughput_bytes_per_s")
    deleted = f"{display.format_bytes((need.deletes_bytes_per_s or 0) * DAY_S)} a day"
    yield "deletes", need.deletes_bytes_per_s and deleted, ("deletes_bytes_per_s",)
    for key in ("metadata_ops", "active_files", "mounts"):
        yield key.replace("_", " "), getattr(need, key) and display.format_count(getattr(need, key)), (key,)
    yield "mirror", need.mirror and f"{display.format_duration(need.mirror.round_trip_s)} away", ("mirror",)
    yield "load growth", need.load_growth and f"{display.format_percent(need.load_growth)} a year", ("load_growth",)
    yield "I/O size", display.format_io_size(need.io_size_bytes), ("io_size",)
    yield "object size", need.object_size and display.format_io_size(need.object_size), ("object_size",)
    yield "reads", display.format_percent(need.reads), ("reads",)
    yield "pattern", need.pattern, ("pattern",)
    latency = ", ".join(f"{name} {display.format_duration(limit, 3)}" for name, limit in limits.items())
    yield "latency", latency or "no limit", ("latency",)
    yield "protection", need.protection or "searched", ("protection",)
    yield "compression", need.compression > 1 and f"{need.compression:g}:1", ("compression",)
    yield "media", ", ".join(need.media), ("media",)
    yield "bucket index", need.interface == "s3" and (need.index or "flash"), ("index",)


def _given(section: str, model: Model | None) -> Iterator[Reading]:
    keys: dict[str, Any] = model.to_dict() if model else {}
    for key, value in keys.items():
        listed = [f"{name} {each}" for name, each in value.items()] if isinstance(value, dict) else value
        text = display.format_number(value, 12) if type(value) in (int, float) else str(value)
        yield Reading("", f"{section}.{key}", ", ".join(listed) if isinstance(listed, list) else text, True)


def readings(requirements: Requirements) -> list[Reading]:
    """The requirements as they were read, each marked as given or defaulted. Site costs have their own list."""
    scenario, given = requirements.scenario, requirements.scenario.model_fields_set
    rows = [
        Reading(need.name, key, str(value), not need.model_fields_set.isdisjoint(names))
        for need in scenario.workloads
        for key, value, names in _need_readings(need)
        if value
    ]
    rows.append(Reading("", "horizon", display.format_duration(scenario.horizon_s, 3), "horizon_s" in given))
    for sense, count in requirements.survive:
        domains = display.plural(count, scenario.failure_domain)
        rows.append(Reading("", f"survive.{sense}", domains, sense in scenario.survive.model_fields_set))
    rows.append(Reading("", "allowance", display.format_percent(requirements.allowance), "allowance" in given))
    if "release" not in scenario.ceph.model_fields_set:
        rows.append(Reading("", "ceph.release", scenario.ceph.release, False))
    rows += [Reading("", key, getattr(scenario, key), True) for key in ("goal", "gateways", "monitors") if key in given]
    if "failure_domain" in given:
        rows.append(Reading("", "failure_domain", scenario.failure_domain, True))
    for section in ("ceph", "limits", "hyperconverged", "sites", "virtual_machines"):
        rows += _given(section, getattr(scenario, section))
    if (sites := scenario.sites) and "round_trip_s" not in sites.model_fields_set:
        rows.append(Reading("", "sites.round_trip", display.format_duration(sites.round_trip_s), False))
    if (machines := scenario.virtual_machines) and "vcpus_per_core" not in machines.model_fields_set:
        rows.append(Reading("", "virtual_machines.vcpus_per_core", f"{machines.vcpus_per_core:g}", False))
    rows += [
        Reading("", f"retire.{name}", display.format_duration(time_s, 3), True) for name, time_s in scenario.retire
    ]
    return rows


def with_inherited(sized: Sequence[Reading], stated: Sequence[Reading]) -> list[Reading]:
    """What was `sized`, where all that the scenario has not `stated` itself comes from its cluster."""
    given = {(each.subject, each.key) for each in stated if each.given}
    return [
        replace(each, given=False, inherited=True) if each.given and (each.subject, each.key) not in given else each
        for each in sized
    ]
