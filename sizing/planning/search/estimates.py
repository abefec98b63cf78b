"""Lower bounds on the nodes that workloads need, and on what nodes cost. They only spare the solver hopeless work.

What a workload asks of a resource, counted in whole nodes, hardly depends on how many nodes there are, and is least
on the fewest. So it is worked out once, by the model itself, for each node and protection. Workloads add up, which
bounds every way to share nodes without another call of the model. A constraint that has no bound here is still met.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from sizing.capacity import even_safe_bytes, raw_per_user_byte
from sizing.capacity.arrays import Array, Values
from sizing.cost import Tables, costs
from sizing.cost.ownership import life_years, price_level
from sizing.performance import GatewaySet, Nodes
from sizing.performance.demands.drives import DRIVES
from sizing.performance.demands.gateways import GATEWAY_CPU
from sizing.performance.demands.network import CLUSTER, NETWORK_STACK, PUBLIC
from sizing.performance.demands.osd import CPU, OSD_THREADS
from sizing.performance.loading import client_demands, even_context, while_recovering
from sizing.performance.recovery import MARK_OUT_S
from sizing.planning.constraints import node_share, rebuild_time
from sizing.planning.constraints.load import MAX_UTILISATION
from sizing.planning.constraints.small_io import spread_over_bytes
from sizing.planning.constraints.virtual_machines import largest_pressure
from sizing.planning.pools import data_pool
from sizing.planning.requirements import Requirements
from sizing.planning.search.builds import FLASH, Builds
from sizing.planning.search.compose import kept_for_ceph
from sizing.planning.search.designs import Figures
from sizing.planning.search.node_model import coefficients_for, flow_on, host_rebuild_bytes_per_s
from sizing.planning.search.prices import least_staff_cost, site_of_nodes
from sizing.planning.virtual_machines import HYPERVISOR_CORES, spare_of
from sizing.spec.ceph import Ceph
from sizing.spec.cluster import Pool
from sizing.spec.need import Need
from sizing.spec.protection import Protection, Survive
from sizing.spec.site import Site
from sizing.spec.workload import Load

_STATIONS = (
    *((name, position) for name in (DRIVES, OSD_THREADS) for position in (0, 1)),
    *((name, direction) for name in (PUBLIC, CLUSTER) for direction in ("in", "out")),
    *((name, "") for name in (CPU, NETWORK_STACK, GATEWAY_CPU)),
)
# The rows of a table of needs. The data's space in each year follows them.
# `QUEUED` is the load of the data drives, with the room that a limit on latency needs on them.
STATIONS, QUEUED, LOADS = slice(0, len(_STATIONS)), len(_STATIONS), slice(0, len(_STATIONS) + 1)
HEALTHY_CPU, HEALTHY_DRIVES, RAW, REBUILD, HOSTS_UP = range(LOADS.stop, LOADS.stop + 5)
FLASH_SPACE, FLASH_SMALL_IO, FLASH_BLEND, SMALL_IO, BLEND, SPACE = range(HOSTS_UP + 1, HOSTS_UP + 7)

_SPACE_IN_A_BLEND = 0.9
"""The larger of two needs is at least their weighted mean. Until a protection is chosen, that mean is the closer bound,
because the protection that takes least space is not the one that serves small I/O best."""

_SURELY = 1 - 1e-5
"""Tables are in single precision, and must never round up."""


@dataclass(frozen=True)
class _Conditions:
    """All that a node's demands depend on, besides the node and the load. It is the key to what is remembered.

    `requirements` are any of those that have these conditions. Virtual machines have at least `kept_cores`.
    """

    requirements: Requirements = field(compare=False)
    tables: Tables
    ceph: Ceph
    kept_cores: float | None
    survive: Survive
    more: tuple[object, ...]

    @classmethod
    def of(cls, requirements: Requirements, machines: bool = False) -> "_Conditions":
        scenario, fit = requirements.scenario, requirements.calibration
        kept_cores = (
            scenario.hyperconverged.cores if scenario.hyperconverged else HYPERVISOR_CORES if machines else None
        )
        more = (
            fit.coefficients,
            fit.hardware,
            scenario.sites,
            scenario.failure_domain,
            scenario.virtual_machines is None,
        )
        return cls(requirements, requirements.parts.listed, scenario.ceph, kept_cores, requirements.survive, more)

    def fewest(self, builds: Builds, protection: Protection, gateways: GatewaySet | None = None) -> Nodes:
        count = (self.requirements.domains_for(protection) + self.survive.heal) * self.requirements.sites
        return builds.nodes(count, self.requirements, self.kept_cores, gateways)


@lru_cache(maxsize=256)
def _per_operation(
    given: _Conditions, builds: Builds, load: Load, protection: Protection, on_flash: bool, dedicated: bool
) -> Array:
    """Node-seconds of each station with domains down, then of the healthy CPU and drives; and the idle latency.

    `QUEUED` has the visits to the data drives times their backlog.
    """
    nodes = given.fewest(builds, protection, GatewaySet(1e9) if dedicated else None)
    flow = flow_on(builds, load, protection, on_flash)
    groups = [even_context(nodes, flow, coefficients_for(nodes, given.requirements.calibration), given.survive.io)]
    healthy = client_demands(groups)
    table = np.zeros((HEALTHY_DRIVES + 2, len(builds)), np.float32)
    for station, demand in (while_recovering(healthy, groups) if given.survive.io else healthy).stations.items():
        key = (station.resource.removeprefix(f"{flow.device_class} ").removeprefix(f"{FLASH} "), station.part)
        if key in _STATIONS:
            table[_STATIONS.index(key)] = demand.worst_s
        if key == (DRIVES, 0):
            table[QUEUED] = demand.visits * demand.backlog_s2
        if key in ((CPU, ""), (DRIVES, 0)):
            table[HEALTHY_CPU if key[0] == CPU else HEALTHY_DRIVES] = healthy.stations[station].busy_s
    table *= float(groups[0].spread.nodes) * _SURELY
    table[-1] = 0 if dedicated else healthy.idle_s * _SURELY
    return table


@lru_cache(maxsize=256)
def _per_byte(given: _Conditions, builds: Builds, pool: Pool, on_flash: bool) -> Array:
    """The share of a node's safe space that one byte of a pool takes."""
    width, drives = pool.protection.domains, builds.drives_of(given.tables, on_flash)
    domain = given.requirements.scenario.failure_domain
    hosts = pool.protection.pieces_per_domain if domain == "rack" else 1
    keys: dict[str, Any] = {"rotational": pool.device_class == "hdd", "failure_domain": domain}
    safe_bytes = even_safe_bytes(width, hosts, *drives, pool=pool, ceph=given.ceph, heal=0, **keys)
    return width * hosts / np.maximum(safe_bytes, 1) * _SURELY


@lru_cache(maxsize=256)
def _per_rebuilt_byte(given: _Conditions, builds: Builds, pool: Pool) -> Array:
    """Node-seconds to rebuild one raw byte of a pool."""
    nodes = given.fewest(builds, pool.protection)
    return np.asarray(
        (nodes.count - 1)
        / host_rebuild_bytes_per_s(nodes, pool, coefficients_for(nodes, given.requirements.calibration))
        * _SURELY
    )


def needs_of(
    requirements: Requirements,
    builds: Builds,
    need: Need,
    *,
    on_flash: bool,
    dedicated: bool,
    loaded: bool,
    machines: bool = False,
) -> Array:
    """`[protection, row of needs, build]` in nodes. Without `loaded`, what takes the performance model is left out."""
    given, ends, tried = (
        _Conditions.of(requirements, machines),
        requirements.year_ends,
        requirements.protections_for(need),
    )
    device_class, pace = FLASH if on_flash else builds.media, 1 / (1 - requirements.allowance)
    stored_bytes = np.array([need.stored_bytes(end) for end in ends])
    unnamed = data_pool(need, tried[0], device_class, 0).model_copy(update={"name": "", "stored_bytes": None})
    table = np.zeros((len(tried), SPACE + len(ends), len(builds)), np.float32)
    for own, protection in zip(table, tried, strict=True):
        pool = unnamed.model_copy(update={"protection": protection})
        per_byte, on_hdds = _per_byte(given, builds, pool, on_flash), device_class == "hdd"
        drives: dict[str, Any] = {"on_qlc": builds.on_qlc(given.tables, on_flash), "erasure": protection.erasure}
        small_io = per_byte * spread_over_bytes(
            requirements, need, need.offered_ops_per_s(ends[-1]), on_hdds=on_hdds, **drives
        )
        blend = _SPACE_IN_A_BLEND * per_byte * stored_bytes[-1] + (1 - _SPACE_IN_A_BLEND) * small_io
        if on_flash:
            own[FLASH_SPACE], own[FLASH_SMALL_IO], own[FLASH_BLEND] = per_byte * stored_bytes[-1], small_io, blend
        else:
            own[SPACE:], own[SMALL_IO], own[BLEND] = np.outer(stored_bytes, per_byte), small_io, blend
            own[RAW] = stored_bytes[-1] * raw_per_user_byte(pool, given.ceph, on_hdds) * _SURELY
            if loaded and (limit_s := rebuild_time.limit_s(requirements)):
                own[REBUILD] = (
                    own[RAW] * _per_rebuilt_byte(given, builds, pool) * pace / max(limit_s - MARK_OUT_S, 1e-3)
                )
        if loaded and (need.ops_per_s or need.latency):
            keys = {name: getattr(need, name) for name in ("interface", "reads", "pattern", "index")}
            keys |= {
                "iops": 1,
                "deletes_bytes_per_s": float(f"{(need.deletes_bytes_per_s or 0) / (need.ops_per_s or 1):.9g}"),
            }
            load = Load.model_construct(name="", io_size=need.io_size_bytes, **keys)
            unit = _per_operation(given, builds, load, protection, on_flash, dedicated and need.interface == "s3")
            own[: HEALTHY_DRIVES + 1] = unit[:-1] * (need.offered_ops_per_s(ends[-1]) * pace)
            to_wait_s = requirements.mean_latency_limits_s.get(need.name, np.inf) / pace - unit[-1]
            own[QUEUED] = (own[0] + own[QUEUED] / np.maximum(to_wait_s, 1e-9)) * MAX_UTILISATION
            own[0, to_wait_s <= 0] = 1e9
    return table


def hosts_up_for_machines(requirements: Requirements, builds: Builds, memory_bytes: Values | None) -> Array:
    """The nodes that the virtual machines fill at the end of the horizon, where each has a memory or has enough."""
    machines, years = requirements.scenario.virtual_machines, requirements.scenario.years
    assert machines
    ceph = kept_for_ceph(builds, requirements, (), False)
    spare = spare_of(builds.cores(requirements.tables), np.inf if memory_bytes is None else memory_bytes, ceph)
    cores, memory = (
        machines.cores(years) / np.maximum(spare.cores, 1e-9),
        machines.memory(years) / np.maximum(spare.memory_bytes, 1e-9),
    )
    return np.where(largest_pressure(machines, spare) <= 1, np.maximum(cores, memory), 1e9) * _SURELY


def least_steps(
    requirements: Requirements, needs: tuple[Need, ...], sums: Array, domains: Array, per_chassis: Array, racks: Array
) -> Array:
    """`steps[year, row]` for summed needs. `racks` is 0 where each chassis is a domain, and a site needs `domains`.

    What is known for the last year alone shrinks towards today as fast as any workload grows.
    """
    survive, ends, single = requirements.survive, requirements.year_ends, np.float32
    machines = requirements.scenario.virtual_machines
    growths = [
        *(max(getattr(n, key) for n in needs) for key in ("growth", "load_growth")),
        machines.growth if machines else 0,
    ]
    data, load, grown = (((1 + each) ** (np.array(ends)[:, None] - ends[-1])).astype(single) for each in growths)
    if not any(growths):
        data, load, grown, sums = data[-1:], load[-1:], grown[-1:], sums[: SPACE + 1]
    space = np.maximum(sums[SPACE:], sums[FLASH_SPACE] * data)
    space = np.maximum(space, np.maximum(sums[FLASH_SMALL_IO], sums[SMALL_IO]) * load)
    space = np.maximum(space, np.maximum(sums[FLASH_BLEND], sums[BLEND]) * np.minimum(data, load))
    every = 0.5 + np.sqrt(0.25 + sums[REBUILD] * data) * _SURELY
    every = np.maximum(every, requirements.scenario.limits.min_nodes or 0)
    if node_share.applies(requirements):
        every = np.maximum(every, node_share.nodes_for(sums[RAW] * data))
    sites, steps = requirements.sites, np.where(racks > 0, 1, domains).astype(single)
    down = survive.io * (sites == 1)
    bounds = [(space, survive.heal), (sums[LOADS].max(axis=0) * (load / MAX_UTILISATION), down), (every, 0)]
    bounds += [(sums[HOSTS_UP] * grown * (sites / max(sites - 1, 1)), down)] if machines else []
    for hosts, spare in bounds:
        across = (per_chassis * np.maximum(racks - spare, 1) * sites).astype(single)
        steps = np.maximum(steps, np.ceil(hosts / across) + (racks == 0) * single(spare))
    return steps.astype(float)


def node_weights(requirements: Requirements, builds: Builds, load: float = 0.0) -> Figures:
    """`[year, build]` for each figure: a design adds at least the sum of these, times its nodes in each year."""
    scenario = requirements.scenario
    keys = (scenario.site, scenario.horizon_s, least_staff_cost(requirements), load)
    return _node_weights(builds, requirements.tables, _Models(requirements.parts.models), *keys)


@dataclass(frozen=True)
class _Models:
    """The tables say which models there are, so these take no part in what is remembered."""

    servers: tuple = field(compare=False)


@lru_cache(maxsize=32)
def _node_weights(
    builds: Builds, tables: Tables, models: _Models, site: Site, horizon_s: float, shared: float, load: float
) -> Figures:
    """Where prices fall, a node that is there a year sooner costs the fall. A rise is left out.

    A node that is there a whole number of lives before the end is bought once more.
    """
    per_chassis = builds.per_chassis(tables)
    trends = {name: min(getattr(site, name), 0) for name in ("drive_price_trend", "hardware_price_trend")}
    site = site_of_nodes(site).model_copy(update={"spares": 0, **trends})
    owned = costs([builds.servers(per_chassis[None], models.servers, load, [load] * 3)], tables, site, horizon_s)
    years, last = np.arange(len(owned.lengths)), np.eye(len(owned.lengths))[-1][:, None]
    levels = {name: np.asarray(price_level(name, years, site)) for name in ("drives", "servers", "network")}
    renewed = ((years[-1] - years) % life_years(site) == 0) & (years < years[-1])
    shares = {name: renewed * level[-1] - np.diff(level, append=0) for name, level in levels.items()}
    capex = sum(np.outer(share, owned.lines[name][0]) for name, share in shares.items())
    running = owned.running - (shared * owned.lengths / owned.lengths.sum())[:, None]
    running = running - owned.lines["support"] * (1 - levels["servers"][-1])
    totals = {"tco": capex + running, "capex": capex, "power_w": last * owned.power_w, "nodes": last * per_chassis}
    weights = {name: np.nan_to_num(total / per_chassis, nan=1e30) * _SURELY for name, total in totals.items()}
    return weights | {"racks": np.zeros_like(weights["tco"])}


def weighed(weights: Array, nodes: Array) -> Array:
    """The sum over the years. One row of `nodes` stands for every year."""
    return weights.sum(axis=0) * nodes[0] if len(nodes) == 1 else np.einsum("yr,yr->r", weights, nodes)
