"""Candidate tiers as rows: some workloads on equal nodes, each row with its own node, protections and racks."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from sizing.capacity import even_safe_bytes, raw_per_user_byte
from sizing.capacity.arrays import Array, Values, largest
from sizing.performance import Coefficients, Flow, GatewaySet, Nodes, demands_of, wear
from sizing.performance.demands.operations import OBJECT_BYTES
from sizing.performance.queueing import Demand, Demands
from sizing.performance.recovery import MARK_OUT_S
from sizing.planning.pools import KEY_ROLES, data_pool, helper_protection, helper_roles, key_bytes, objects_of
from sizing.planning.requirements import Requirements
from sizing.planning.search.builds import FLASH, Builds
from sizing.planning.search.compose import kept_for_ceph
from sizing.planning.search.compute_hosts import ComputeHosts
from sizing.planning.search.node_model import coefficients_for, flow_on, host_rebuild_bytes_per_s
from sizing.planning.sites import left_by_a_site
from sizing.planning.tier import PoolState, Tier
from sizing.planning.virtual_machines import HYPERCONVERGED, Room, Spare, hosts_up, reserved_cores, spare_of
from sizing.spec.cluster import Pool
from sizing.spec.need import Need
from sizing.spec.protection import Protection

K = TypeVar("K", bound=Hashable)


class Arrangement(NamedTuple):
    """How a tier is arranged. `on_flash` says which workloads live on the NVMe OSDs beside HDDs.

    `machines` is `hyperconverged` or `separate` for the tier that holds the virtual machines' disks.
    """

    on_flash: tuple[bool, ...]
    dedicated_gateways: bool = False
    machines: str | None = None


@dataclass(frozen=True, eq=False)
class Candidates:
    """`picks[workload, row]` is a position among the workload's protections.

    `racks` counts the failure domains that each site's nodes are dealt over, and is 0 where each chassis is one.
    The hosts for gateways and virtual machines are there where the arrangement has them.
    """

    requirements: Requirements
    needs: tuple[Need, ...]
    arrangement: Arrangement
    builds: Builds
    picks: Array
    racks: Array
    gateway_hosts: GatewaySet | None = None
    compute_hosts: ComputeHosts | None = None
    even = True

    def __len__(self) -> int:
        return len(self.builds)

    def take(self, rows: Any) -> Self:
        return replace(self, builds=self.builds.take(rows), picks=self.picks[:, rows], racks=self.racks[rows])

    @property
    def name(self) -> str:
        """A tier is called after the workload with the most data."""
        return max(self.needs, key=lambda need: need.stored_bytes(self.requirements.scenario.years)).name

    @property
    def on_flash(self) -> tuple[bool, ...]:
        return self.arrangement.on_flash

    @cached_property
    def step(self) -> Array:
        """Nodes are bought by the chassis, and for every rack and site alike."""
        requirements = self.requirements
        return self.builds.per_chassis(requirements.tables) * np.maximum(self.racks, 1) * requirements.sites

    def domains(self, steps: Array) -> Array:
        """In each site."""
        return np.where(self.racks > 0, self.racks, steps)

    def origin(self, rows: Array) -> Array:
        return (self.racks[rows] == 0) * min(self.requirements.survive.io, 1) / self.requirements.sites

    def tier(self, rows: Array, steps: Array, years: Array) -> "EvenTier":
        return EvenTier(self.take(rows), steps, years)

    def protections(self, row: int = 0) -> list[Protection]:
        picks = zip(self.needs, self.picks[:, row], strict=True)
        return [self.requirements.protections_for(need)[pick] for need, pick in picks]

    def class_of(self, on_flash: bool) -> str:
        return FLASH if on_flash else self.builds.media


@dataclass(frozen=True)
class OneInEachRack:
    """Candidates with one chassis in each rack, whose steps are racks."""

    candidates: Candidates
    even = True

    @property
    def requirements(self) -> Requirements:
        return self.candidates.requirements

    @property
    def needs(self) -> tuple[Need, ...]:
        return self.candidates.needs

    def origin(self, rows: Array) -> Array:
        return np.zeros(len(rows))

    def tier(self, rows: Array, steps: Array, years: Array) -> "EvenTier":
        return EvenTier(replace(self.candidates.take(rows), racks=steps), np.ones_like(steps), years)


class _Slot(NamedTuple):
    """One pool of a tier: the form that it has under each protection, and which each row picks."""

    need: Need | None
    on_flash: bool
    pools: list[Pool]
    picks: Array
    stored_bytes: Values


@dataclass(frozen=True, eq=False)
class EvenTier(Tier):
    """Candidates that each have `steps` purchases in service, after their `years` of growth."""

    candidates: Candidates
    steps: Array
    years: Array

    @property
    def requirements(self) -> Requirements:  # type: ignore[override]
        return self.candidates.requirements

    @property
    def needs(self) -> tuple[Need, ...]:
        return self.candidates.needs

    @cached_property
    def _times(self) -> tuple[Array, Array]:
        return np.unique(self.years, return_inverse=True)

    def now(self, after_years: Callable[[float], float]) -> Array:
        times, of_row = self._times
        return np.array([after_years(each) for each in times.tolist()], float)[of_row]

    @cached_property
    def hosts(self) -> Array:
        return self.steps * self.candidates.step

    @cached_property
    def domains(self) -> Array:
        return self.candidates.domains(self.steps)

    @cached_property
    def _hosts_per_domain(self) -> Array:
        return self.hosts // (self.domains * self.requirements.sites)

    @cached_property
    def room_for_machines(self) -> Room | None:
        own, requirements = self.candidates, self.requirements
        if own.arrangement.machines != HYPERCONVERGED:
            return None
        ceph = kept_for_ceph(own.builds, requirements, own.needs, not own.gateway_hosts)
        spare = spare_of(own.builds.cores(requirements.tables), own.builds.memory_bytes, ceph)
        up = hosts_up(requirements, self.hosts, self._hosts_per_domain)
        return Room(Spare(spare.cores * up, spare.memory_bytes * up), spare)

    @property
    def file_system_hosts(self) -> tuple[Values, Values]:
        cores = self.candidates.builds.cores(self.requirements.tables)
        return hosts_up(self.requirements, self.hosts, self._hosts_per_domain), cores

    @cached_property
    def kept_cores(self) -> Values | None:
        """What each node keeps from Ceph for virtual machines. None where it runs none."""
        scenario = self.requirements.scenario
        if scenario.virtual_machines and (room := self.room_for_machines):
            return reserved_cores(self.now(scenario.virtual_machines.cores), room.one_host.cores, room.up.cores)
        return scenario.hyperconverged.cores if scenario.hyperconverged else None

    @cached_property
    def nodes(self) -> Nodes:
        own = self.candidates
        return own.builds.nodes(self.hosts, self.requirements, self.kept_cores, own.gateway_hosts)

    @cached_property
    def _without_a_site(self) -> Nodes:
        nodes, sites = self.nodes, self.requirements.sites
        gateways = nodes.gateways
        if gateways and not gateways.colocated:
            gateways = replace(gateways, count=max(gateways.count * (sites - 1) // sites, 1))
        return replace(nodes, count=self.hosts // sites * (sites - 1), sites=sites - 1, gateways=gateways)

    @cached_property
    def coefficients(self) -> Coefficients:
        return coefficients_for(self.nodes, self.requirements.calibration)

    @cached_property
    def _slots(self) -> list[_Slot]:
        own, slots = self.candidates, []
        for need, on_flash, picks in zip(own.needs, own.on_flash, own.picks, strict=True):
            pools = _forms(need, self.requirements.protections_for(need), own.class_of(on_flash))
            slots.append(_Slot(need, on_flash, pools, picks, np.round(self.now(need.stored_bytes))))
        return [*slots, *self._helper_slots(slots)]

    def _keys_on_flash(self, need: Need, on_flash: bool) -> bool:
        return on_flash if need.index == "hdd" else self.candidates.builds.has_flash

    def _helper_slots(self, data: list[_Slot]) -> Iterator[_Slot]:
        """The pools that hold keys. Other helpers hold next to nothing, and are no wider than their codes."""
        served: dict[tuple[str, bool], list[tuple[Values, Array]]] = {}
        for need, on_flash, pools, picks, _ in data:
            assert need
            beside = self._keys_on_flash(need, on_flash)
            for role in KEY_ROLES:
                if any(has := [role in helper_roles(need.interface, pool.protection) for pool in pools]):
                    widths = np.array([helper_protection(pool.protection).width for pool in pools]) * has
                    size_bytes = self.now(partial(_key_bytes, role, need)) * np.array(has)[picks]
                    served.setdefault((role, beside), []).append((size_bytes, widths[picks]))
        for (role, on_flash), loads in served.items():
            widths, picks = np.unique(largest(np.maximum(each, 1) for _, each in loads), return_inverse=True)
            keys: dict[str, Any] = {"name": role, "role": role, "device_class": self.candidates.class_of(on_flash)}
            pools = [Pool.model_construct(protection=Protection(1, int(width) - 1), **keys) for width in widths]
            yield _Slot(None, on_flash, pools, picks, sum(size_bytes for size_bytes, _ in loads))

    def _by_pick(self, slot: _Slot, work: Callable[[Pool], Mapping[K, Values]]) -> Mapping[K, Values]:
        """The model takes one protection at a time, and each row has the answer for its own. What it lacks is 0."""
        first, *others = np.flatnonzero(np.bincount(slot.picks))
        merged = dict(work(slot.pools[first]))
        for pick in others:
            own, found = slot.picks == pick, work(slot.pools[pick])
            merged = {key: np.where(own, found.get(key, 0.0), merged.get(key, 0.0)) for key in {**merged, **found}}
        return merged

    def _raw_bytes(self, slot: _Slot) -> Array:
        ceph = self.requirements.scenario.ceph
        per_byte = [raw_per_user_byte(pool, ceph, pool.device_class == "hdd") for pool in slot.pools]
        return slot.stored_bytes * np.array(per_byte)[slot.picks]

    @cached_property
    def pools(self) -> list[PoolState]:
        return list(map(self._state, self._slots))

    def _state(self, slot: _Slot) -> PoolState:
        requirements, builds, (first, *_) = self.requirements, self.candidates.builds, slot.pools
        return PoolState(
            name=first.name,
            need=slot.need,
            kept=False,
            device_class=str(first.device_class),
            domain=requirements.scenario.failure_domain,
            stored_bytes=slot.stored_bytes,
            on_hdds=first.device_class == "hdd",
            on_qlc=builds.on_qlc(requirements.tables, slot.on_flash),
            erasure=np.array([pool.protection.erasure for pool in slot.pools])[slot.picks],
            width=np.array([requirements.domains_for(pool.protection) for pool in slot.pools])[slot.picks],
            domains=self.domains,
            drives_per_domain=self._hosts_per_domain * (builds.flashes if slot.on_flash else builds.drives),
            hosts=self.hosts,
            raw_bytes=self._raw_bytes(slot),
        )

    def safe_bytes(self, pool: PoolState) -> Values:
        slot = next(slot for slot, state in zip(self._slots, self.pools, strict=True) if state is pool)
        requirements, drives = (
            self.requirements,
            self.candidates.builds.drives_of(self.requirements.tables, slot.on_flash),
        )
        keys: dict[str, Any] = {"ceph": requirements.scenario.ceph, "heal": requirements.survive.heal}
        keys |= {"sites": requirements.sites, "rotational": pool.on_hdds}
        keys["failure_domain"] = requirements.scenario.failure_domain
        shape = (self.domains, self._hosts_per_domain, *drives)
        return self._by_pick(slot, lambda form: {0: even_safe_bytes(*shape, pool=form, **keys)})[0]

    def _by_flow(self, slot: _Slot, work: Callable[[Flow], Mapping[K, Values]]) -> Mapping[K, Values]:
        """As `_by_pick`, for a workload's load. An index that several share has the replicas of the safest."""
        assert slot.need
        need, rate = slot.need, self.now(slot.need.offered_ops_per_s)

        def flow(pool: Pool) -> Flow:
            return flow_on(self.candidates.builds, need, pool.protection, slot.on_flash, rate)

        def with_index(index: Pool) -> Mapping[K, Values]:
            return self._by_pick(slot, lambda pool: work(replace(flow(pool), index_replicas=index.protection.width)))

        if need.interface != "s3" or sum(each.interface == "s3" for each in self.needs) == 1:
            return self._by_pick(slot, lambda pool: work(flow(pool)))
        place = ("index", self._keys_on_flash(need, slot.on_flash))
        return self._by_pick(next(x for x in self._slots if (x.pools[0].role, x.on_flash) == place), with_index)

    @property
    def _loaded_slots(self) -> list[_Slot]:
        return [slot for slot in self._slots if slot.need and (slot.need.ops_per_s or slot.need.latency)]

    def demands(self, *, site_lost: bool = False, healthy: bool = False) -> list[Demands]:
        down = 0 if healthy or site_lost else self.requirements.survive.io * self._hosts_per_domain
        nodes, sites = self._without_a_site if site_lost else self.nodes, self.requirements.sites

        def flat(flow: Flow) -> dict[Any, Values]:
            if site_lost:
                index = left_by_a_site(Protection(1, flow.index_replicas - 1), sites)
                flow = replace(flow, protection=left_by_a_site(flow.protection, sites), index_replicas=index.width)
            found = demands_of(nodes, flow, self.coefficients, down)
            each = {key: (*demand[:3], demand.worst_s) for key, demand in found.stations.items()}
            delays = {"idle_s": found.idle_s, "delay_s": found.delay_s}
            return {(key, at): value for key in each for at, value in enumerate(each[key])} | delays

        def of(slot: _Slot) -> Demands:
            found = dict(self._by_flow(slot, flat))
            delays: dict[str, Any] = {name: found.pop(name) for name in ("idle_s", "delay_s")}
            stations = dict.fromkeys(key for key, _ in found)
            return Demands({key: Demand(*(found[key, at] for at in range(4))) for key in stations}, **delays)

        return [of(slot) for slot in self._loaded_slots]

    def wear_per_year(self) -> dict[str, Values]:
        def worn(flow: Flow) -> dict[str, Values]:
            found = wear(self.nodes, [flow], self.requirements.scenario.site.mean_load)
            return {each.drives: 1 / each.life_years for each in found if each.life_years is not None}

        total: dict[str, Values] = {}
        for slot in self._loaded_slots:
            total |= {name: total.get(name, 0.0) + x for name, x in self._by_flow(slot, worn).items()}
        return total

    def rebuild_s(self) -> dict[str, Values]:
        rates: dict[tuple[object, ...], Values] = {}

        def rate(pool: Pool) -> dict[str, Values]:
            key = (pool.protection, pool.device_class, min(pool.object_size_bytes or OBJECT_BYTES, OBJECT_BYTES))
            if key not in rates:
                rates[key] = host_rebuild_bytes_per_s(self.nodes, pool, self.coefficients)
            return {str(pool.device_class): rates[key] * (1 - self.requirements.allowance)}

        total: dict[str, Values] = {}
        for slot in (slot for slot in self._slots if np.any(slot.stored_bytes)):
            for name, bytes_per_s in self._by_pick(slot, rate).items():
                total[name] = total.get(name, MARK_OUT_S) + self._raw_bytes(slot) / self.hosts / bytes_per_s
        return total


@lru_cache(maxsize=256)
def _forms(need: Need, tried: tuple[Protection, ...], device_class: str) -> list[Pool]:
    return [data_pool(need, protection, device_class, 0) for protection in tried]


def _key_bytes(role: str, need: Need, years: float) -> float:
    return key_bytes(role, need, objects_of(need, years))
