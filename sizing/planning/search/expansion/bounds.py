"""The fewest steps that a class needs, and the least that they cost. They only spare the solver hopeless work."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from sizing.capacity import Topology
from sizing.capacity.arrays import Array, Values
from sizing.planning.constraints import within_limits
from sizing.planning.search.designs import Figures
from sizing.planning.search.expansion.class_search import ClassSearch
from sizing.planning.search.expansion.growth import BOTH, DRIVES, NODES, totals
from sizing.planning.search.expansion.load_bound import LoadBound
from sizing.planning.solver import NEVER, least_passing

_BEST_FILL = 0.975
"""The balancer leaves the fullest of many OSDs some 4% over its share."""


@dataclass(frozen=True, eq=False)
class Bounds:
    search: ClassSearch

    @cached_property
    def _load_bound(self) -> LoadBound | None:
        """None where a node's share does not follow its weight, or where a calibration is for some hardware alone."""
        search = self.search
        requirements, loaded = search.requirements, [each for each in search.holds if each[0].ops_per_s]
        domains = {search.start.pool_for(*each, search.device_class, 0).failure_domain for each in loaded}
        by_weight = domains in ({"host"}, {"rack"}) and all(each.pieces_per_domain == 1 for _, each in loaded)
        if not by_weight or requirements.sites > 1 or requirements.calibration.hardware:
            return None
        return LoadBound(search.start, search.device_class, loaded, search.nothing.final.racks * (domains == {"rack"}))

    def least_steps(self, kind: str, part: Array, shape: Array) -> Array:
        """`[year, row]` for rows of a drive for the bays and a shape of node: no fewer steps can meet the need."""
        search = self.search
        requirements, ends = search.requirements, search.requirements.year_ends
        builds = search.nodes.take(search.strongest[shape]) if search.nodes and kind != DRIVES else None
        node_bytes = builds.raw_bytes(requirements.tables) if builds else np.zeros(len(shape))
        steps = self._steps_for_space(kind, requirements.tables.drives["size_bytes"][part], node_bytes)
        every = np.arange(search.top(kind) + 1)[:, None]
        drives, nodes = search.counts(every, kind)
        if kind == BOTH:  # Short of its first node, such a ladder is that of the drives alone.
            steps[-1] = np.maximum(steps[-1], np.argmax(nodes > 0))
        if not (bound := self._load_bound):
            return steps
        pressure = bound.pressure(None if kind == NODES else part, builds, drives, nodes)
        growth = max(need.load_growth for need, _ in bound.loaded)
        for year, end in enumerate(ends):
            share = (1 + growth) ** (end - ends[-1]) * (requirements.gone_by(end) == requirements.gone_by(ends[-1]))
            passing = (pressure * share <= 1) & (every >= steps[: year + 1].max(axis=0))
            steps[year] = np.where(passing.any(axis=0), passing.argmax(axis=0), NEVER)
        return steps

    def _steps_for_space(self, kind: str, drive_bytes: Array, node_bytes: Array) -> Array:
        """Below these, not even the best placement has the failure domains and the room."""
        search = self.search
        (domain, in_a_site, width), survive = search.domain, search.requirements.survive
        needed, adds_domains = in_a_site * search.requirements.sites, not search.nothing.final.racks

        def fill(raw_bytes: Values, osds: Topology, rows: Array, steps: Array) -> Array:
            old, (drives, nodes) = np.sort(osds.units(domain).size_bytes)[::-1], search.counts(steps, kind)
            total = old.sum() + drives * drive_bytes[rows] + nodes * node_bytes[rows]
            domains = len(old) + (nodes if adds_domains else np.minimum(nodes, max(needed - len(old), 0)))
            lost = (
                np.clip(domains - max(needed - survive.heal, width), 0, survive.heal) if search.holds else 0 * domains
            )
            places = np.arange(survive.heal + width)[:, None]
            sizes = np.vstack(
                [np.outer(old[: len(places)], np.ones(len(rows))), (places < nodes * adds_domains) * node_bytes[rows]]
            )
            largest = np.vstack([0 * total, np.cumsum(np.sort(sizes, axis=0)[::-1][: len(places)], axis=0)])
            left = [
                total - np.maximum(largest[lost + j, np.arange(len(rows))], (lost + j) * total / np.maximum(domains, 1))
                for j in range(width)
            ]
            many = _BEST_FILL if osds.osds >= 4 * width else 1
            bound = np.min([left[0] * many, *(left[j] * width / (width - j) for j in range(1, width))], axis=0)
            return raw_bytes / np.maximum(bound * (domains >= needed) * search.start.cluster.ceph.nearfull, 1e-9)

        low, high, yearly = np.zeros(len(node_bytes), int), np.full(len(node_bytes), search.top(kind)), []
        for tier, osds in zip(search.as_it_is, search.osds, strict=True):
            raw_bytes = max(sum(pool.raw_bytes for pool in search.own_pools(tier)), 1)
            low = least_passing(partial(fill, raw_bytes, osds), low, high, np.full(len(low), -10))
            yearly.append(low)
        return np.array(yearly)

    @cached_property
    def _totals_as_it_is(self) -> Figures:
        return totals(self.search.start, [*self.search.before, self.search.nothing])

    def least_tco(self, kind: str, steps: Array, per_drive: Values, per_node: Figures) -> Array:
        """At `steps[year, row]`, from the least that a drive costs, and that a node adds to each total in each year.

        It is infinite where even those pass the limits.
        """
        (in_bays, bought), least = self.search.counts(steps, kind), dict(self._totals_as_it_is)
        for name in ("tco", "capex", "power_w", "nodes"):
            least[name] = least[name] + (per_node[name] * bought).sum(axis=0)
            least[name] = least[name] + in_bays[-1] * per_drive * (name in ("tco", "capex"))
        return np.where(within_limits(self.search.requirements, least), least["tco"], np.inf)
