"""The cheapest way to grow one device class, with drives, nodes or both.

Each drive and each node make a ladder: first the nodes that missing failure domains take, then a drive into each
free bay, and then more nodes. The solver climbs the ladders that could be cheapest, and `predict` judges each step.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from sizing.capacity import Topology
from sizing.capacity.arrays import Array
from sizing.capacity.crush import crush_shares
from sizing.capacity.rules import Rule
from sizing.cost.servers import TYPICAL_LOAD
from sizing.planning.additions import Addition
from sizing.planning.constraints import within_limits
from sizing.planning.constraints.rebuild_time import limit_s
from sizing.planning.describe import describe_resource
from sizing.planning.requirements import Requirements
from sizing.planning.search import estimates
from sizing.planning.search.builds import Builds
from sizing.planning.search.designs import Figures
from sizing.planning.search.expansion.bounds import Bounds
from sizing.planning.search.expansion.class_search import ClassSearch
from sizing.planning.search.expansion.growth import DRIVES, NODES, Growth, totals
from sizing.planning.search.tiers import TIE
from sizing.planning.search.to_plan import node_group
from sizing.planning.solver import NEVER, solve
from sizing.planning.tier import ClusterTier
from sizing.spec.need import Need

_LAST_YEAR, _EVERY_YEAR, _REPLAYED = range(3)
"""How closely a ladder is climbed next. Only the last replays the balancer, which is slow."""

_REACH = 1.15
"""A first climb goes up to this multiple of the cheapest so far."""

_SHARE_MARGIN = 0.9
"""A node's share of the load falls about as the class's weight rises. It is taken to stay above this part of that."""


def cheapest(classes: Sequence[Bounds], kinds: Sequence[str], ceiling: float) -> tuple[float, Growth] | None:
    """The growth of some kinds that gives the whole cluster its least TCO, if that is under `ceiling`.

    The ladder with the lowest bound always goes next. Each climb is closer than the last, and raises its bound.
    A first climb stops a little past the cheapest so far, and goes on only if that one turns out dearer.
    """
    ladders = (each for kind in kinds for bounds in classes for each in _ladders(bounds, kind))
    waiting, best = sorted((bound, at, ladder) for at, (bound, ladder) in enumerate(ladders)), None
    likely = np.inf
    while waiting and waiting[0][0] < ceiling:
        bound, at, ladder = heapq.heappop(waiting)
        if ladder.stage == _REPLAYED:
            for best in ladder.cheaper(ceiling):
                ceiling = best[0] * TIE
            continue
        reach = min(ceiling, max(likely, bound) * _REACH) if ladder.stage == _LAST_YEAR else ceiling
        if (steps := ladder.strongest.climb(ladder.low, high := ladder.high(reach))) is not None:
            tco = ladder.priced(steps)[0].min()
            heapq.heappush(waiting, (tco, at, replace(ladder, low=steps, stage=ladder.stage + 1)))
            likely = min(likely, tco)
        elif reach < ceiling and high < ladder.high(ceiling):
            low = np.vstack([ladder.low[:-1], np.maximum(ladder.low[-1:], high + 1)])
            heapq.heappush(waiting, (reach, at, replace(ladder, low=low)))
    return best


def _ladders(bounds: Bounds, kind: str) -> Iterator[tuple[float, "_Ladder"]]:
    """One for each drive and each set of drives in a node, with a bound on the whole cluster's TCO."""
    search = bounds.search
    requirements, drives, nodes = search.requirements, search.requirements.tables.drives, search.nodes
    parts = search.drives_for_bays
    if (kind != NODES and not parts) or (kind != DRIVES and not nodes):
        return
    weights = dict.fromkeys(("tco", "capex", "power_w", "nodes"), np.zeros((len(requirements.year_ends), 1)))
    members: Sequence[Array | None] = [None]
    if nodes and kind != DRIVES:
        each_node = estimates.node_weights(requirements, nodes, TYPICAL_LOAD)
        weights = {name: search.shapes.least(each) for name, each in each_node.items()}
        members = search.shapes.members
    part, shape = (each.ravel() for each in np.meshgrid(parts if kind != NODES else [0], range(len(members))))
    low = bounds.least_steps(kind, part, shape)
    per_node = {name: each[:, shape] for name, each in weights.items()}
    falling = (1 + min(requirements.scenario.site.drive_price_trend, 0)) ** requirements.scenario.years
    per_drive = np.nan_to_num(drives.price[part]) * falling
    tco = bounds.least_tco(kind, np.minimum(low, search.top(kind)), per_drive, per_node)
    for row in np.flatnonzero((low[-1] < NEVER) & np.isfinite(tco)):
        rows, own = members[shape[row]], {name: each[:, [row]] for name, each in per_node.items()}
        yield tco[row], _Ladder(bounds, kind, int(part[row]), rows, low[:, [row]], per_drive[row], own)


@dataclass(frozen=True, eq=False)
class _Ladder:
    """One drive for the free bays, and the search's nodes at `rows`, which have the same drives.

    The solver sees the first of those nodes. `low` has the steps that each year is known to need.
    """

    bounds: Bounds
    kind: str
    part: int
    rows: Array | None
    low: Array
    per_drive: float
    per_node: Figures
    stage: int = _LAST_YEAR
    even = False

    @property
    def search(self) -> ClassSearch:
        return self.bounds.search

    @property
    def requirements(self) -> Requirements:
        return self.search.requirements

    @property
    def needs(self) -> tuple[Need, ...]:
        return self.requirements.needs

    @cached_property
    def builds(self) -> Builds | None:
        return self.search.nodes.take(self.rows) if self.search.nodes and self.rows is not None else None

    def _of(self, row: int) -> "_Ladder":
        return self if self.rows is None else replace(self, rows=self.rows[[row]])

    @cached_property
    def strongest(self) -> "_Ladder":
        return self if self.rows is None else self._of(int(np.isin(self.rows, self.search.strongest).argmax()))

    @cached_property
    def _empty(self) -> Addition:
        name, empty = self.search.device_class, self.search.nothing.final
        if self.kind != NODES:
            drive = self.requirements.tables.drives.parts[self.part].spec(1).in_class(name)
            empty = replace(empty, drive=drive, upgrades=self.search.upgrades)
        if self.builds:
            node = node_group(self.requirements, self.builds, {self.builds.media: name})
            empty = replace(empty, node=node.model_copy(update={"name": f"new {describe_resource(name)} nodes"}))
        return empty

    def _counts(self, steps: Array) -> tuple[Array, Array]:
        return self.search.counts(steps, self.kind)

    def at(self, step: int) -> Addition:
        drives, nodes = self._counts(np.array(step))
        return replace(self._empty, drives=int(drives), nodes=int(nodes))

    def origin(self, rows: Array) -> Array:
        tables = self.requirements.tables
        step_bytes = self.builds.raw_bytes(tables)[0] if self.builds else tables.drives["size_bytes"][self.part]
        return np.full(len(rows), -self.search.osds[-1].raw_bytes / step_bytes)

    @cached_property
    def _tier(self) -> Callable[[int, float], ClusterTier]:
        return cache(lambda step, years: self.search.tier(self.at(step), years, replay=self.stage == _REPLAYED))

    def tier(self, rows: Array, steps: Array, years: Array) -> ClusterTier:
        return self._tier(int(steps[0]), float(years[0]))

    def high(self, ceiling: float) -> int:
        """The last step whose bound is under a ceiling, and within the limits."""
        steps = np.repeat(self.low, self.search.top(self.kind) + 1 - self.low[-1, 0], axis=1)
        steps[-1] += np.arange(steps.shape[1])
        under = self.bounds.least_tco(self.kind, steps, self.per_drive, self.per_node) < ceiling
        return int(steps[-1, under].max(initial=-1))

    def climb(self, low: Array, high: int) -> Array | None:
        """The steps of each year, or None where the last needs more than `high`."""
        known, key = self.search.climbs, (self._empty, self.kind, self.stage, low.tobytes())
        steps, tried = known.get(key, (None, -1))
        if steps is None and tried < high:
            steps, tried = known[key] = self._solved(low, high), high
        return steps if steps is not None and steps[-1, 0] <= high else None

    def _solved(self, low: Array, high: int) -> Array | None:
        """The last year comes first, as that rules out most ladders soonest. Earlier ones need no more steps."""
        ends, top = self.requirements.year_ends, np.array([high])
        last = low[-1:] if self.stage == _EVERY_YEAR else solve(self, low[-1:], top, ends[-1:])
        if last[0, 0] > high:
            return None
        if self.stage == _LAST_YEAR or not ends[1:]:
            return np.vstack([low[:-1], last])
        return np.vstack([np.minimum(solve(self, low[:-1], last[0], ends[:-1]), last), last])

    def priced(self, steps: Array) -> tuple[Array, Growth]:
        """The cluster's TCO with each build, which is infinite past the scenario's limits."""
        growth = Growth(tuple(self.at(step) for step in steps[:, 0]), self.builds)
        figures = totals(self.search.start, [*self.search.before, growth])
        tco = np.where(within_limits(self.requirements, figures), figures["tco"], np.inf)
        return np.broadcast_to(tco, len(self.builds or [0])), growth

    def cheaper(self, ceiling: float) -> Iterator[tuple[float, Growth]]:
        """Each growth that is under `ceiling`, and cheaper than the one before.

        The strongest build shows the fewest steps that any can take. Where only drives count, all take just those.
        """
        high = self.high(ceiling)
        if (least := self.strongest.climb(self.low, high)) is None:
            return
        if self.builds and (self.search.asks_for_speed or limit_s(self.requirements)):
            yield from self._each_build(least, high, ceiling)
        elif (tco := self.priced(least)[0]).min() < ceiling:
            yield float(tco.min()), self._of(int(tco.argmin())).priced(least)[1]

    def _each_build(self, least: Array, high: int, ceiling: float) -> Iterator[tuple[float, Growth]]:
        """The builds in the order of their cost at the steps that their own CPUs and links would take."""
        final, needed = int(least[-1, 0]), self._steps_of_each_build(int(least[-1, 0]), high)
        steady = not self.requirements.changes("load", self.needs)
        for step in np.unique(needed[needed <= high]):
            raised = (np.arange(len(least)) == len(least) - 1) | (steady and step > final)
            steps = np.maximum(least, step * raised[:, None])
            tco = np.where(needed == step, self.priced(steps)[0], np.inf)
            for row in np.argsort(tco, kind="stable"):
                if tco[row] >= ceiling:
                    break
                own = self._of(row)
                if (found := own.climb(steps, high)) is not None and (priced := own.priced(found))[0][0] < ceiling:
                    ceiling = priced[0][0] * TIE
                    yield float(priced[0][0]), priced[1]

    def _steps_of_each_build(self, least: int, high: int) -> Array:
        """Below these, a new node would have more load than it can carry, or the machines too few of them."""
        assert self.builds and self.rows is not None
        search, tables = self.search, self.requirements.tables
        drives, nodes = self._counts(np.arange(least, high + 1))
        weight = search.osds[-1].raw_bytes + drives * tables.drives["size_bytes"][self.part]
        weight = weight + nodes * self.builds.raw_bytes(tables)[0]
        share = self._share_of_a_new_node(least) * _SHARE_MARGIN * weight[0] / weight
        too_few = (np.outer(search.node_loads[self.rows], share) > 1) | (
            search.nodes_for_machines[self.rows, None] > nodes
        )
        return least + too_few.sum(axis=1)

    def _share_of_a_new_node(self, step: int) -> float:
        """Of the class's load, with the largest failure domains down."""
        if not (self.search.holds and (new := self.at(step).nodes)):
            return 0.0
        tier, survive = self.search.tier(self.at(step), self.requirements.year_ends[-1]), self.requirements.survive
        topology, domain = Topology.of(tier.cluster), self.search.domain[0]
        up = topology.of_class(self.search.device_class).without_largest(domain, survive.io)
        widest = max((protection for _, protection in self.search.holds), key=lambda each: each.width)
        shares = np.bincount(up.host, crush_shares(up, Rule.of(widest, domain)), minlength=topology.host.max() + 1)
        return float(shares[-new:].max())
