"""What is worth a warning in any cluster, as sentences."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sizing.capacity.metadata_servers import MOST_RANKS
from sizing.cost.ownership import life_years
from sizing.planning.describe import describe_resource
from sizing.spec.units.display import format_bytes, format_duration, format_percent, plural
from sizing.spec.units.quantities import DAY_S, YEAR_S

if TYPE_CHECKING:
    from sizing.planning.assessment import Assessment

_SLOW_REBUILD_S = 3 * DAY_S


def of_speed(design: "Assessment") -> Iterator[str]:
    """Each doubt about the forecasts once, with the workloads that it bears on."""
    affected: dict[str, list[str]] = {}
    for forecast in design.workloads:
        for text in forecast.warnings:
            affected.setdefault(text, []).append(f"'{forecast.name}'")
    return (f"Workload{'s' * (len(names) > 1)} {', '.join(names)}: {text}." for text, names in affected.items())


def of_wear(design: "Assessment") -> Iterator[str]:
    load = f"At a mean load of {format_percent(design.cluster.site.mean_load)} (site.mean_load)"
    kept_years = min(design.cluster.horizon_s / YEAR_S, life_years(design.cluster.site))
    for worn in design.wear:
        if worn.life_years is not None and worn.life_years < kept_years * (1 - 1e-9):
            life = format_duration(float(worn.life_years) * YEAR_S)
            yield f"{load}, the {describe_resource(f'{worn.drives} drives')} wear out in {life}."
        elif worn.workload_share is not None and worn.workload_share > 1:
            share = format_percent(float(worn.workload_share), 2)
            yield f"{load}, the HDDs move {share} of their yearly workload rating."


def of_rebuilds(design: "Assessment") -> Iterator[str]:
    """For the drives that hold stated data, after the loss of one failure domain, the slowest first."""
    holding = {
        (p.layout.pool.device_class, p.failure_domain)
        for p in design.data_pools
        if p.stored_bytes and p.failures.self_heals
    }
    found = ((design.rebuild(name, domain, 1), name, domain) for name, domain in sorted(holding, key=str))
    times = [(healing.time_s.mid, name, domain) for healing, name, domain in found if healing]
    for time_s, device_class, domain in sorted(times, key=lambda each: -each[0]):
        if time_s > _SLOW_REBUILD_S:
            several = device_class and len(design.capacity.topology.classes) > 1
            drives = f" on the {describe_resource(f'{device_class} drives')}" if several else ""
            yield (
                f"A lost {domain} takes about {format_duration(time_s)} to rebuild{drives}, with less redundancy all "
                "that time. More and smaller drives shorten it."
            )


def of_metadata_servers(design: "Assessment") -> Iterator[str]:
    needed, there = design.ranks, design.cluster.metadata_servers
    if needed and there and (there.active < needed.count or there.cache_bytes < needed.cache_bytes):
        wanted, given = (format_bytes(each.cache_bytes, binary=True) for each in (needed, there))
        yield (
            f"The file systems need about {plural(needed.count, 'active metadata server')} with {wanted} of cache "
            f"each, and the cluster has {there.active} with {given}. Raise metadata_servers.active or its cache."
        )
    if needed and needed.count > MOST_RANKS:
        yield (
            f"{needed.count:,} metadata servers are past the {MOST_RANKS} ranks that one file system can have, "
            "and far past any that was measured. Check the files and operations, or plan several file systems."
        )
