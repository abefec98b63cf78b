"""A family is one way to lay out a tier: a kind of node, which workloads go on its flash, and what runs apart.

It turns the estimates into the candidates that could still win, by choosing one workload's protection at a time.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial, reduce
from typing import NamedTuple

import numpy as np

from sizing.capacity.arrays import Array
from sizing.capacity.rules import Rule
from sizing.cost import Tables
from sizing.performance import GatewaySet
from sizing.planning import practice, services
from sizing.planning.requirements import Requirements
from sizing.planning.search import estimates
from sizing.planning.search.builds import NONE, Builds
from sizing.planning.search.candidates import Arrangement, Candidates
from sizing.planning.search.compose import fitted_out, flash_choices
from sizing.planning.search.compute_hosts import ComputeHosts, memory_per_socket
from sizing.planning.search.designs import BUSY_ROWS, Designs, Sized
from sizing.planning.search.estimates import least_steps, weighed
from sizing.planning.search.estimator import Estimator
from sizing.planning.search.node_model import flow_on
from sizing.planning.search.shapes import Shapes, shapes_of
from sizing.planning.solver import NEVER
from sizing.planning.virtual_machines import HYPERCONVERGED, MACHINES_LOAD, SEPARATE
from sizing.spec.hardware import MAX_NODES
from sizing.spec.need import Need

Hopeful = Callable[[Array, Array], Array]
"""From the least that rows cost alone, and the least that they add to other tiers, a mask of those worth going on."""

_MORE_RACKS, _MORE_RACKS_SHARE = 14, 1.4
_INDEX_ELSEWHERE = 0.98
"""Beside flash OSDs a bucket index leaves the HDDs' own OSDs, whose load was estimated with it."""


@lru_cache(maxsize=32)
def _flash_probes(kind: Builds, tables: Tables) -> tuple[Builds, Array]:
    """What flash OSDs can serve depends on the CPU and the links, and not on the HDDs beside them.

    Returns one node for each of those with each choice of flash, and the first such node of each row of the kind.
    """
    columns = np.stack([kind.cpu, kind.sockets, kind.public_port_bytes_per_s, kind.public_ports, kind.cluster_ports])
    _, first, of_row = np.unique(columns, axis=1, return_index=True, return_inverse=True)
    flash, flashes = flash_choices(tables)
    probes = kind.take(np.repeat(first, len(flash)))
    return replace(
        probes, flash=np.tile(flash, len(first)), flashes=np.tile(flashes, len(first))
    ), of_row.ravel() * len(flash)


@lru_cache(maxsize=128)
def _solved_rows(*family: object) -> dict[bytes, Array]:
    """The counts found in one family. They outlive a search, so an edit solves only the tiers that it touches."""
    return {}


class Rows(NamedTuple):
    """Rows of a family, as far as their protections are chosen.

    `base` is a row of its kind, `flash` a choice of flash OSDs, and `memory` the bytes chosen for virtual
    machines. `sums` are their needs, with the least of each workload that has no protection yet.
    `alone` and `added` are lower bounds, each with a row for each figure.
    """

    base: Array
    flash: Array
    memory: Array
    racks: Array
    domains: Array
    picks: Array
    sums: Array
    steps: Array
    alone: Array
    added: Array

    def take(self, rows: Array) -> "Rows":
        at = np.flatnonzero(rows) if rows.dtype == bool else rows
        return Rows(*(column.take(at, axis=-1) for column in self))

    @property
    def keys(self) -> list[bytes]:
        """What tells each row from the others of its family."""
        return [each.tobytes() for each in np.vstack([self.base, self.flash, self.memory, self.racks, self.picks]).T]


@dataclass(frozen=True, eq=False)
class Family:
    """Where the `kind` is only the first node of some `shapes`, each stands for the cheapest of its shape."""

    estimator: Estimator
    needs: tuple[Need, ...]
    kind: Builds
    arrangement: Arrangement
    shapes: Shapes | None = None

    @property
    def on_flash(self) -> tuple[bool, ...]:
        return self.arrangement.on_flash

    @property
    def _runs_machines(self) -> bool:
        return self.arrangement.machines == HYPERCONVERGED

    @property
    def compute_hosts(self) -> ComputeHosts | None:
        return self.estimator.compute_hosts if self.arrangement.machines == SEPARATE else None

    @property
    def requirements(self) -> Requirements:
        return self.estimator.requirements

    @cached_property
    def _adds_flash(self) -> bool:
        """Whether NVMe OSDs are put beside the HDDs: for workloads, or for a file system's metadata."""
        if self.kind.has_flash or self.kind.media != "hdd" or self.requirements.parts.only_models:
            return False
        return any(self.on_flash) or any(map(practice.needs_flash_osds, self.needs))

    def _table(self, at: int, loaded: bool = True) -> tuple[Array, Array]:
        probed = self.on_flash[at] and self._adds_flash
        builds = _flash_probes(self.kind, self.requirements.parts.listed)[0] if probed else self.kind
        keys = {"dedicated": self.arrangement.dedicated_gateways, "machines": self._runs_machines}
        return self.estimator.needs(builds, self.needs[at], on_flash=self.on_flash[at], loaded=loaded, **keys)

    def _gathered(self, at: int, table: Array, base: Array, flash: Array) -> Array:
        if not self._adds_flash:
            return table.take(base, axis=-1)
        if self.on_flash[at]:
            return table.take(_flash_probes(self.kind, self.requirements.parts.listed)[1][base] + flash, axis=-1)
        own = table.take(base, axis=-1)
        own[..., estimates.LOADS, :] *= _INDEX_ELSEWHERE
        return own

    @cached_property
    def _weights(self) -> tuple[Array, Array]:
        """`[figure, year, row]` of a node, and `[figure, choice]` of the flash OSDs that may be added to it."""
        requirements, totals = self.requirements, self.estimator.totals
        flash, flashes = flash_choices(requirements.parts.listed)
        lowest = (1 + min(requirements.scenario.site.drive_price_trend, 0)) ** requirements.scenario.years
        price = flashes * requirements.tables.drives.price[flash] * lowest if self._adds_flash else np.zeros(1)
        in_money = [name in ("tco", "capex") for name in totals]
        return self.estimator.weights(self.shapes or self.kind), np.outer(in_money, price)

    def _counted(self, rows: Rows) -> tuple[Array, Array]:
        """The steps that the rows' needs take, and what those nodes add to each figure."""
        per_chassis = self.kind.per_chassis(self.requirements.tables)[rows.base]
        steps = least_steps(self.requirements, self.needs, rows.sums, rows.domains, per_chassis, rows.racks)
        nodes, (own, flash) = steps * (per_chassis * np.maximum(rows.racks, 1) * self.requirements.sites), self._weights
        fitted = flash[:, rows.flash] + (self._memory_price(rows) if self._runs_machines else 0)
        added = np.array([weighed(each.take(rows.base, axis=1), nodes) for each in own]) + fitted * nodes[-1]
        apart = self.compute_hosts.added if self.compute_hosts else {}
        return steps, added + np.array([[apart.get(name, 0.0)] for name in self.estimator.totals])

    def _memory_price(self, rows: Rows) -> Array:
        """`[figure, row]`: the least that the memory for virtual machines adds to a node."""
        scenario, dimms = self.requirements.scenario, self.requirements.tables.dimms
        per_byte = (dimms.price / dimms["size_bytes"])[dimms.offered]
        more = np.maximum(rows.memory * per_byte.min() - self.kind.memory_bytes[rows.base] * per_byte.max(), 0)
        lowest = (1 + min(scenario.site.hardware_price_trend, 0)) ** scenario.years
        return np.outer([name in ("tco", "capex") for name in self.estimator.totals], more * lowest)

    def _fresh(self, base: Array, flash: Array, memory: Array, racks: Array, sums: Array) -> Rows:
        """Rows with no protection chosen yet, at the price of their nodes alone."""
        domains = np.full(len(base), max(self.estimator.domains(need).min() for need in self.needs))
        none = np.zeros((0, len(base)))
        rows = Rows(
            base, flash, memory, racks, domains, np.zeros((len(self.needs), len(base)), int), sums, none, none, none
        )
        steps, added = self._counted(rows)
        return rows._replace(steps=steps, alone=added + self.estimator.shared, added=added)

    def _on_data_drives(self, loaded: bool) -> Rows:
        """Every row of the kind, without any workload whose flash is yet to be chosen."""
        base = np.flatnonzero(self.kind.model == NONE) if self._adds_flash else np.arange(len(self.kind))
        held = [at for at, hot in enumerate(self.on_flash) if not (hot and self._adds_flash)]
        sums = reduce(np.add, (self._gathered(at, self._table(at, loaded)[1], base, base) for at in held))
        zeros = np.zeros(len(base), int)
        if self._runs_machines:
            sums[estimates.HOSTS_UP] = estimates.hosts_up_for_machines(self.requirements, self.kind.take(base), None)
        if self._adds_flash:
            return self._on_any_flash(base, sums, loaded)
        return self._fresh(base, zeros, zeros, zeros, sums)

    def _on_any_flash(self, base: Array, sums: Array, loaded: bool) -> Rows:
        """Bounds that hold whichever flash is chosen. Small drives cost less, but the hot workloads fill more nodes."""
        (own, price), zeros = self._weights, np.zeros(len(base), int)
        of_row = _flash_probes(self.kind, self.requirements.parts.listed)[1][base] // price.shape[1]
        hot = np.zeros((len(sums), of_row.max(initial=0) + 1, price.shape[1]), np.float32)
        for at in np.flatnonzero(self.on_flash).tolist():
            hot += self._table(at, loaded)[1].reshape(len(sums), -1, price.shape[1])[:, : hot.shape[1]]
        rows = self._fresh(base, zeros, zeros, zeros, sums + hot.min(axis=-1).take(of_row, axis=1))
        nodes = rows.steps[-1] * self.kind.per_chassis(self.requirements.tables)[base] * self.requirements.sites
        filled = hot[estimates.FLASH_SPACE : estimates.SMALL_IO, 0].max(axis=0) + self.requirements.survive.heal
        with_each = np.maximum(nodes, np.ceil(filled)[:, None])
        more = np.array(
            [
                (weights[-1, base] * (with_each - nodes) + each[:, None] * with_each).min(axis=0) - each[0] * nodes
                for weights, each in zip(own, price, strict=True)
            ]
        )
        return rows._replace(sums=sums, alone=rows.alone + more, added=rows.added + more)

    @cached_property
    def rough_bound(self) -> Array:
        """The least that the family adds to each figure, by space alone."""
        shapes = shapes_of(self.kind, self.requirements.parts.listed, self._runs_machines)
        return replace(self, kind=shapes.first, shapes=shapes)._on_data_drives(loaded=False).added.min(axis=1)

    @cached_property
    def _roots(self) -> Rows:
        return self._on_data_drives(loaded=True)

    @property
    def bound(self) -> Array:
        return self._roots.added.min(axis=1)

    @cached_property
    def gateway_hosts(self) -> GatewaySet | None:
        if not self.arrangement.dedicated_gateways:
            return None
        requirements, scenario, one = self.requirements, self.requirements.scenario, self.kind.take([0])
        tried = ((need, requirements.protections_for(need)[0]) for need in self.needs)
        flows = [flow_on(one, need, first, False, need.offered_ops_per_s(scenario.years)) for need, first in tried]
        return services.gateway_hosts(requirements, one.nodes(MAX_NODES, requirements, None), flows)

    def candidates(self, rows: Rows) -> tuple[Candidates, Rows]:
        """The rows as real nodes, without those that cannot be built."""
        builds = self.kind.take(rows.base)
        if self._adds_flash:
            flash, flashes = flash_choices(self.requirements.parts.listed)
            builds = replace(builds, flash=flash[rows.flash], flashes=flashes[rows.flash])
        if self._runs_machines:
            builds = replace(builds, memory_bytes=np.maximum(builds.memory_bytes, rows.memory))
        builds, kept = fitted_out(builds, self.requirements, self.needs, rows.picks, gateways=not self.gateway_hosts)
        rows = rows.take(kept)
        if self._runs_machines:  # A node whose DIMMs make a larger memory is the row that has that one.
            listed = np.isin(builds.memory_bytes / builds.sockets, memory_per_socket(self.requirements.tables))
            own = (builds.memory_bytes == rows.memory) | ~listed
            builds, rows = builds.take(own), rows.take(own)
        keys = (self.needs, self.arrangement, builds, rows.picks, rows.racks, self.gateway_hosts, self.compute_hosts)
        return Candidates(self.requirements, *keys), rows

    def solved(self, rows: Rows) -> tuple[Sized, Rows]:
        """The rows that can meet the need, with their counts. Each is solved once, whatever the prices."""
        candidates, rows = self.candidates(rows)
        known = _solved_rows(self.requirements.rules_for_counts, self.kind, self.needs, self.arrangement)
        keys, years = rows.keys, len(self.requirements.year_ends)
        if new := [at for at, key in enumerate(keys) if key not in known]:
            sized = Sized.of(candidates.take(new), rows.steps[:, new].astype(int))
            known.update(zip((keys[at] for at in new), np.vstack([sized.steps, sized.busy]).T, strict=True))
        columns = np.reshape([known[key] for key in keys], (-1, years + BUSY_ROWS)).T
        met = columns[years - 1] < NEVER
        return Sized(candidates, columns[:years].astype(int), columns[years:]).take(met), rows.take(met)

    def hopeful_rows(
        self, hopeful: Hopeful, most_rows: int, only: Array | None = None, fixed: Mapping[int, int] | None = None
    ) -> tuple[Rows, bool]:
        """The rows that could win, the most promising first, and whether that is all of them.

        `only` is a mask over the kind, and `fixed` has the picks of some workloads.
        No stage keeps more than `most_rows`.
        """
        complete = True

        def kept(rows: Rows) -> Rows:
            nonlocal complete
            found = np.flatnonzero(hopeful(rows.alone, rows.added) & (rows.steps[-1] <= MAX_NODES))
            complete &= len(found) <= most_rows
            return rows.take(found[np.argsort(rows.alone[0, found], kind="stable")[:most_rows]])

        stages: list[Callable[[Rows], Rows]] = [self._with_flash] * self._adds_flash
        stages += [self._with_memory] * self._runs_machines
        rule = Rule.of(self.requirements.protections_for(self.needs[0])[0], self.requirements.scenario.failure_domain)
        stages += [*[self._in_racks] * rule.holds_many_nodes, self._priced]
        stages += [partial(self._with_protections, at=at, only=(fixed or {}).get(at)) for at in self._heaviest_first]
        rows = kept(self._roots if only is None else self._roots.take(only[self._roots.base]))
        for stage in stages:
            rows = kept(stage(rows)) if len(rows.base) else rows
        return rows, complete

    @cached_property
    def _heaviest_first(self) -> Array:
        """The workloads' positions, by the nodes that each takes."""
        nodes = [self._table(at)[1].max(axis=0).clip(max=1e6).mean() for at in range(len(self.needs))]
        return np.argsort(nodes)[::-1]

    def _with_flash(self, rows: Rows) -> Rows:
        choices = self._weights[1].shape[1]
        flash, rows = (
            np.tile(np.arange(choices), len(rows.base)),
            rows.take(np.repeat(np.arange(len(rows.base)), choices)),
        )
        hot = (
            self._gathered(at, self._table(at)[1], rows.base, flash) for at, each in enumerate(self.on_flash) if each
        )
        return self._fresh(rows.base, flash, rows.memory, rows.racks, rows.sums + sum(hot))

    def _with_memory(self, rows: Rows) -> Rows:
        """Each composed node with each memory that its slots could take, from what Ceph alone needs."""
        tables, builds = self.requirements.tables, self.kind.take(rows.base)
        slots = tables.chassis["dimm_slots"][builds.chassis] / tables.chassis["sockets"][builds.chassis]
        sizes, least = np.outer(builds.sockets, memory_per_socket(tables)), builds.memory_bytes[:, None]
        most = (slots * builds.sockets * tables.dimms["size_bytes"][tables.dimms.offered].max())[:, None]
        larger = (sizes > least) & (sizes <= most) & (builds.model == NONE)[:, None]
        of_row, choice = np.nonzero(np.hstack([np.ones_like(least, bool), larger]))
        rows, memory = rows.take(of_row), np.hstack([least, sizes])[of_row, choice].astype(int)
        rows.sums[estimates.HOSTS_UP] = estimates.hosts_up_for_machines(self.requirements, builds.take(of_row), memory)
        return self._fresh(rows.base, rows.flash, memory, rows.racks, rows.sums)

    def _in_racks(self, rows: Rows) -> Rows:
        """From the fewest racks that could hold each row's nodes, to a number well past that."""
        site, chassis = self.requirements.scenario.site, self.requirements.tables.chassis
        units = chassis["units"][self.kind.chassis[rows.base]] / site.rack_units
        idle_w = estimates.node_weights(self.requirements, self.kind)["power_w"][-1, rows.base]
        power = idle_w * chassis["nodes"][self.kind.chassis[rows.base]] / site.rack_power_w
        fewest = np.maximum(
            np.ceil((rows.steps[-1] - self.requirements.survive.heal) * np.maximum(units, power)), rows.domains
        )
        tried = np.minimum(np.maximum(_MORE_RACKS, fewest * (_MORE_RACKS_SHARE - 1)), 100).astype(int)
        of_row = np.repeat(np.arange(len(fewest)), tried)
        racks = fewest.astype(int)[of_row] + np.arange(len(of_row)) - (np.cumsum(tried) - tried)[of_row]
        return self._fresh(
            rows.base[of_row], rows.flash[of_row], rows.memory[of_row], racks, rows.sums.take(of_row, axis=1)
        )

    def _priced(self, rows: Rows) -> Rows:
        """At the cost model's own figures for their least counts: with switches, spares, and power under load."""
        candidates, rows = self.candidates(rows)
        if not len(candidates):
            return rows
        busy = np.zeros((BUSY_ROWS, len(candidates)))
        busy[:2] = rows.sums[[estimates.HEALTHY_CPU, estimates.HEALTHY_DRIVES]] / (rows.steps[-1] * candidates.step)
        busy[0] = (
            np.minimum(busy[0], MACHINES_LOAD)
            if self._runs_machines or self.requirements.scenario.hyperconverged
            else busy[0]
        )
        priced, totals = Designs.of([Sized(candidates, rows.steps, busy)]), self.estimator.totals
        added = priced.totals(totals, added=True) if self.needs != self.requirements.needs else rows.added
        return rows._replace(alone=priced.totals(totals), added=added).take(priced.valid)

    def _with_protections(self, rows: Rows, at: int, only: int | None) -> Rows:
        """Each row under each protection of one workload. What more nodes that takes is added to its bounds."""
        table, least = (self._gathered(at, each, rows.base, rows.flash) for each in self._table(at))
        if len(table) == 1:
            return rows
        tried = np.arange(len(table)) if only is None else np.array([only])
        table = table[tried]
        count, before = len(rows.base), np.tile(self._counted(rows)[1], len(table))
        sums, pick = np.concatenate(rows.sums + (table - least), axis=1), np.repeat(tried, count)
        rows = rows._replace(sums=rows.sums[:0]).take(np.tile(np.arange(count), len(table)))
        rows.picks[at] = pick
        rows = rows._replace(sums=sums, domains=np.maximum(rows.domains, self.estimator.domains(self.needs[at])[pick]))
        steps, added = self._counted(rows)
        rows = rows._replace(steps=steps, alone=rows.alone + (added - before), added=rows.added + (added - before))
        return rows.take((rows.racks == 0) | (rows.racks >= rows.domains)) if rows.racks.any() else rows
