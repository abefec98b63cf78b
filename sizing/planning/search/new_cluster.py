"""The search for a new cluster: branch and bound over the ways to split the workloads into tiers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache, partial
from typing import Any

import numpy as np

from sizing.capacity.arrays import Array
from sizing.planning.constraints import limits
from sizing.planning.mirror import MirrorSite, mirror_scenario
from sizing.planning.requirements import Requirements, survive_of
from sizing.planning.search import pairings
from sizing.planning.search.arrangements import EXHAUSTIVE_UP_TO, families, hot_and_cold
from sizing.planning.search.designs import Designs, Sized
from sizing.planning.search.estimator import Estimator
from sizing.planning.search.families import Family
from sizing.planning.search.tiers import TIE, Only, TierSearch, every_node
from sizing.planning.search.to_plan import to_option
from sizing.planning.solver import NEVER
from sizing.spec.need import Need

Needs = tuple[Need, ...]
_WIDTHS, _GUIDED_WIDTHS = (150, 2000, 20_000), (150, 150)
_GUIDED_TIE = 0.985
"""A guided search looks no further where its bounds allow a saving of 1.5% at most."""


@dataclass
class Search:
    """Finds the design with the least `objective` within the scenario's limits, and keeps it as `best`.

    It looks only `under` a figure and at nodes of one `media`, and with `any_will_do` stops at the first.
    `tried` counts the pairs of a node and a protection that were bounded.
    """

    requirements: Requirements
    objective: str = "tco"
    any_will_do: bool = False
    under: float = np.inf
    media: str | None = None
    best: Designs | None = None
    tried: int = 0
    _families: dict[Needs, list[Family]] = field(default_factory=dict)
    _tiers: dict[Needs, tuple[Array, list[Designs]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.requirements = with_mirror(self.requirements)

    @cached_property
    def _estimator(self) -> Estimator:
        return Estimator(self.requirements, list(dict.fromkeys([self.objective, *limits.bounds(self.requirements)])))

    @property
    def _tie(self) -> float:
        return _GUIDED_TIE if len(self.requirements.needs) > EXHAUSTIVE_UP_TO else TIE

    @property
    def _most(self) -> Array:
        """The most of each total that a design may have: within the limits, and better than the best so far."""
        most = np.array([limits.bounds(self.requirements).get(name, np.inf) / TIE for name in self._estimator.totals])
        most[0] = min(most[0], self.under)
        if self.best:
            most[0] = -np.inf if self.any_will_do else min(most[0], self.best[self.objective][0] * self._tie)
        return most

    @cached_property
    def _unlimited(self) -> "Search":
        return Search(limits.without(self.requirements), self.objective)

    def repriced(self, requirements: Requirements) -> "Search":
        """A search for requirements that differ only in prices. It solves no candidate that this one has."""
        other = Search(requirements, self.objective)
        other._estimator = self._estimator.repriced(other.requirements)
        if "_unlimited" in vars(self):
            other._unlimited = self._unlimited.repriced(limits.without(requirements))
        return other

    def run(self, start: Designs | None = None) -> Designs | None:
        """`start` is a design for much the same need, which is sized again for a first bound."""
        if self.requirements.contradiction or lacks_its_mirror(self.requirements):
            return None
        waiting = [(self._least(parts, rough=True), at, parts) for at, parts in enumerate(self._partitions())]
        if not any(self._within(least) for least, _, _ in waiting):
            return None
        if len(self._estimator.totals) > 1 and self.requirements.needs[1:] and not self.any_will_do:
            # Limits make tiers depend on each other, which is slow, and most limits bind nothing.
            if start:
                self._unlimited.run(start)
            else:
                self._unlimited = searched(limits.without(self.requirements), self.objective)
            found, self.tried = self._unlimited.best, self._unlimited.tried
            if not found or self._keep(sized_again(found, self.requirements)):
                return self.best
        if start:
            self._keep(sized_again(start, self.requirements))
        return self._weighed([(least[0], at, True, parts) for least, at, parts in waiting])

    def _weighed(self, waiting: list[tuple[float, int, bool, tuple[Needs, ...]]]) -> Designs | None:
        """The split with the lowest bound always goes next: a rough bound is made closer, or its tiers are searched."""
        while waiting:
            _, at, rough, parts = waiting.pop(waiting.index(min(waiting)))
            if self._within(self._least(parts, rough=rough)):
                if rough:
                    waiting.append((self._least(parts)[0], at, False, parts))
                else:
                    self._weigh(parts)
        return self.best

    def _least(self, parts: Sequence[Needs], *, rough: bool = False) -> Array:
        return np.sum([self._bound(needs, rough=rough) for needs in parts], axis=0)

    def rearranged(self, design: Designs, at: int, only: Only) -> Designs | None:
        """A good design that has another's tiers, but for the one `at` a position, which is searched anew."""
        needs, several = _renamed(design.tiers[at].candidates.needs, self.requirements), len(design.tiers) > 1
        most = self._most - sum(
            Designs.of([each]).totals(self._estimator.totals, added=True)[:, 0]
            for each in design.tiers
            if each is not design.tiers[at]
        )
        tiers = [
            self._tier(needs, most, only, beside=several)
            if tier is design.tiers[at]
            else [sized_again(replace(design, tiers=(tier,), pods=False), self.requirements)]
            for tier in design.tiers
        ]
        if all(any(map(len, each)) for each in tiers):
            self._join(tiers)
        return self.best

    def on_one_tier(self, only: Only) -> Designs | None:
        """A good design that has every workload on the same nodes."""
        return next(iter(self._tier(self.requirements.needs, self._most, only)), None)

    def nearby(self, best: Designs, at: int, window: float, free: Need) -> list[Designs]:
        """The designs within a multiple of the best's TCO that differ from it only in the tier `at` a position.

        Of that tier's workloads, only the one that is `free` may change its protection.
        """
        own, found = best.tiers[at].candidates, []
        others_tco = best["tco"][0] - Designs.of([best.tiers[at]])["tco"][0]
        search = TierSearch(self._estimator, np.array([best["tco"][0] * window - others_tco, *self._most[1:]]))
        fixed = {n: int(pick) for n, pick in enumerate(own.picks[:, 0]) if own.needs[n].name != free.name}
        for family in self._families_of(own.needs):
            if family.arrangement == own.arrangement:
                found += [pairings.swapped(best, at, designs) for designs in search.within(family, fixed)]
        return list(filter(len, found))

    def _partitions(self) -> list[tuple[Needs, ...]]:
        """Many workloads are split only by heat, by the media that they name, or one to a tier.

        Stretch mode takes one device class, and so one tier.
        """
        needs = self.requirements.needs
        if self.requirements.stretched:
            return [(needs,)]
        if len(needs) <= EXHAUSTIVE_UP_TO:
            return list(_set_partitions(needs))
        by_media = tuple(tuple(n for n in needs if n.media == media) for media in dict.fromkeys(n.media for n in needs))
        found = [(needs,), *hot_and_cold(self.requirements, needs), by_media, tuple((need,) for need in needs)]
        return list(dict.fromkeys(tuple(sorted(parts, key=lambda part: needs.index(part[0]))) for parts in found))

    def _families_of(self, needs: Needs) -> list[Family]:
        if needs not in self._families:
            self._families[needs] = list(families(self._estimator, needs, self.media))
            protections = max(len(self.requirements.protections_for(need)) for need in needs)
            self.tried += protections * sum(len(each.kind) for each in self._families[needs])
        return self._families[needs]

    def _bound(self, needs: Needs, *, rough: bool = False) -> Array:
        """The least that a tier of some workloads adds to each total."""
        least = np.full(len(self._estimator.totals), np.inf)
        for family in sorted(self._families_of(needs), key=lambda each: each.rough_bound[0]):
            if (family.rough_bound < least).any():
                least = np.minimum(least, family.rough_bound if rough else family.bound)
        return least

    def _within(self, added: Array) -> bool:
        return bool(np.isfinite(added).all() and (added + self._estimator.shared[:, 0] <= self._most).all())

    def _weigh(self, parts: Sequence[Needs]) -> None:
        """Each tier in turn, the dearest first, may have what the least of the others leaves."""
        least, totals = {needs: self._bound(needs) for needs in parts}, self._estimator.totals
        for needs in sorted(parts, key=lambda each: -least[each][0]):
            most = self._most - sum(bound for other, bound in least.items() if other is not needs)
            if needs not in self._tiers or (most > self._tiers[needs][0]).any():
                self._tiers[needs] = most, self._tier(needs, most, beside=len(parts) > 1)
            if not (found := self._tiers[needs][1]):
                return
            if parts[1:]:
                least[needs] = np.hstack([each.totals(totals, added=True) for each in found]).min(axis=1)
                if not self._within(np.sum(list(least.values()), axis=0)):
                    return
        self._join([self._tiers[needs][1] for needs in parts])

    def _tier(self, needs: Needs, most: Array, only: Only = every_node, *, beside: bool = False) -> list[Designs]:
        """Where `only` some nodes of several workloads are wanted, to explain an answer, the search is guided."""
        guided = len(self.requirements.needs) > (EXHAUSTIVE_UP_TO if only is every_node else 1)
        search = TierSearch(self._estimator, most, beside, self.any_will_do, _GUIDED_TIE if guided else TIE)
        return search.run(self._families_of(needs), only, _GUIDED_WIDTHS if guided else _WIDTHS)

    def _join(self, tiers: Sequence[list[Designs]]) -> None:
        if len(tiers) == 1:
            self._keep(tiers[0][0])
        for pods in (False, True) if tiers[1:] else ():
            paired = [each.feasible() for each in pairings.clusters(tiers, self._estimator, self._most, pods=pods)]
            if any(map(len, paired)):
                best = Designs.best_of(paired, self.objective)
                self._keep(best if pods or self.any_will_do else self._in_shared_racks(best, tiers))

    def _in_shared_racks(self, best: Designs, tiers: Sequence[list[Designs]]) -> Designs:
        """Rent goes by the height or the power of all the tiers, so one that is dearer alone may suit them better."""
        for at, own in enumerate(tiers):
            best = Designs.best_of([best, *(pairings.swapped(best, at, each) for each in own)], self.objective)
        return best

    def _keep(self, designs: Designs) -> bool:
        """Whether any of the designs is feasible."""
        if len(feasible := designs.feasible()):
            self.best = Designs.best_of([*filter(None, [self.best]), feasible], self.objective)
        return bool(len(feasible))


@dataclass(frozen=True)
class _Question:
    """All that the answer of a search depends on. `requirements` are any of those that ask it."""

    requirements: Requirements = field(compare=False)
    objective: str
    asked: tuple[object, ...]


def searched(requirements: Requirements, objective: str = "tco") -> Search:
    """A search that has run. The last few are kept, as remedies, mirrors and limits ask the same again and again."""
    fit = requirements.calibration
    asked = (requirements.scenario, requirements.rules_for_counts, requirements.tables, fit.name, fit.scatter)
    return _searched(_Question(requirements, objective, asked))


@lru_cache(maxsize=6)
def _searched(question: _Question) -> Search:
    search = Search(question.requirements, question.objective)
    search.run()
    return search


def with_mirror(requirements: Requirements) -> Requirements:
    """With the cheapest second cluster for the workloads that are mirrored, where there are any and one meets them."""
    if requirements.mirror or not (scenario := mirror_scenario(requirements.scenario)):
        return requirements
    if not (design := searched(replace(requirements, scenario=scenario, survive=survive_of(scenario))).best):
        return requirements
    totals = {name: float(design[name][0]) for name in ("tco", "capex", "power_w", "racks")}
    return replace(requirements, mirror=MirrorSite(totals, cache(partial(to_option, design, "mirror"))))


def lacks_its_mirror(requirements: Requirements) -> bool:
    return requirements.mirror is None and any(need.mirror for need in requirements.needs)


def _set_partitions(needs: Needs) -> Iterator[tuple[Needs, ...]]:
    """Each part, and the parts among themselves, keep the workloads' order."""
    if not needs:
        yield ()
        return
    for parts in _set_partitions(needs[:-1]):
        yield from ((*parts[:at], (*part, needs[-1]), *parts[at + 1 :]) for at, part in enumerate(parts))
        yield (*parts, needs[-1:])


def _renamed(needs: Needs, requirements: Requirements) -> Needs:
    """The workloads of the same names under other requirements."""
    by_name = {need.name: need for need in requirements.needs}
    return tuple(by_name[need.name] for need in needs)


def sized_again(design: Designs, requirements: Requirements) -> Designs:
    """One design's nodes and protections, counted and costed for other workloads, prices, limits or allowance.

    It is empty where no count will do.
    """
    tiers = []
    counts_hold = requirements.takes_as_many_nodes_as(design.requirements)
    for tier, own in ((each, each.candidates) for each in design.tiers):
        if counts_hold:
            tiers.append(replace(tier, candidates=replace(own, requirements=requirements)))
            continue
        needs = _renamed(own.needs, requirements)
        tried = zip(map(requirements.protections_for, needs), own.protections(), strict=True)
        picks = np.array([[each.index(was) if was in each else 0] for each, was in tried])
        family = Family(Estimator(requirements, ()), needs, own.builds, own.arrangement)
        hosts: dict[str, Any] = {"gateway_hosts": family.gateway_hosts, "compute_hosts": family.compute_hosts}
        tiers.append(Sized.of(replace(own, requirements=requirements, needs=needs, picks=picks, **hosts)))
    return Designs.of(tiers, pods=design.pods) if all(each.steps[-1, 0] < NEVER for each in tiers) else design.take([])
