"""The cheapest expansion of each kind: which class each workload goes on, and how each class grows."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from sizing.planning import practice
from sizing.planning.constraints import limits, within_limits
from sizing.planning.option import Option
from sizing.planning.search.arrangements import EXHAUSTIVE_UP_TO
from sizing.planning.search.designs import Designs
from sizing.planning.search.expansion.assembly import Assembly
from sizing.planning.search.expansion.bounds import Bounds
from sizing.planning.search.expansion.class_search import ClassSearch
from sizing.planning.search.expansion.growth import (
    BOTH,
    DRIVES,
    KINDS,
    NOTHING,
    Growth,
    totals,
)
from sizing.planning.search.expansion.ladders import cheapest
from sizing.planning.search.expansion.switches import fastest_link, free_ports, own_switches
from sizing.planning.search.new_cluster import Needs, Search, lacks_its_mirror
from sizing.planning.search.tiers import TIE
from sizing.planning.starting_cluster import StartingCluster
from sizing.spec.hardware import Link
from sizing.spec.need import Need

Homes = tuple[str | None, ...]
"""For each workload its device class, or None for new nodes of its own."""

POWER_MARGIN = 1.1
"""A ladder is priced at a typical load and an option at its own, so their TCOs differ a little."""


@dataclass
class ExpansionSearch:
    """`run` leaves the cheapest option of each kind in `found` or, where that will do, only buying nothing.

    Of the `kinds` that are wanted, None is whichever is cheapest. With `any_will_do`, it stops at the first option.
    Nodes are added to a class only while the cluster's TCO stays under `nodes_under`.
    """

    start: StartingCluster
    kinds: tuple[str | None, ...] = (*KINDS, None)
    any_will_do: bool = False
    nodes_under: float = np.inf
    found: dict[str, Option] = field(default_factory=dict)
    tried: int = 0
    _grown: dict[tuple[object, ...], dict[str, Growth]] = field(default_factory=dict)
    _new: dict[Needs, tuple[Designs, bool] | None] = field(default_factory=dict)

    def run(self) -> dict[str, Option]:
        requirements = self.start.requirements
        ways = [] if requirements.contradiction or lacks_its_mirror(requirements) else self._homes()
        ceiling = self._ceiling(ways[-1]) if ways[1:] and not (any(self.kinds) or self.any_will_do) else np.inf
        for homes in ways:
            for kind in self.kinds:
                self._weigh(homes, kind, ceiling)
            if self.any_will_do and self.found:
                break
            if NOTHING in self.found:
                self.found = {NOTHING: self.found[NOTHING]}
                break
        return self.found

    def _ceiling(self, homes: Homes) -> float:
        """A TCO that the cheapest expansion is under, from the way with most new tiers, which is quick to weigh."""
        trial = replace(self, found={})
        trial._weigh(homes, None, np.inf)
        self.tried = trial.tried
        return min((each.cost.tco for each in trial.found.values()), default=np.inf) * POWER_MARGIN

    def _homes_of(self, need: Need) -> list[str | None]:
        """A pool that exists stays where it is, unless the scenario names other media."""
        start = self.start
        suited = [name for name, media in start.media.items() if start.requirements.allows(need, media)]
        own = start.pools.get(need.name)
        return [own.device_class] if own and own.device_class in suited else [*suited, None]

    def _homes(self) -> list[Homes]:
        """Those that use the existing classes come first. Many new workloads are only split by having a load."""
        needs = self.start.requirements.needs
        choices = [self._homes_of(need) for need in needs]
        if sum(len(each) > 1 for each in choices) <= EXHAUSTIVE_UP_TO:
            return sorted(product(*choices), key=lambda homes: homes.count(None))
        pairs = product([*self.start.media, None], repeat=2)
        wanted = ([pair[bool(need.ops_per_s)] for need in needs] for pair in pairs)
        return list(
            dict.fromkeys(
                tuple(x if x in own else own[0] for x, own in zip(each, choices, strict=True)) for each in wanted
            )
        )

    def _searches(self, before: tuple[Growth, ...], device_class: str, homes: Homes) -> Iterator[ClassSearch]:
        """One for each way to protect the workloads of a class. Of many, those that name none share one."""
        requirements = self.start.requirements
        needs = [need for need, home in zip(requirements.needs, homes, strict=True) if home == device_class]
        tried = [requirements.protections_for(need) for need in needs]
        if sum(len(each) > 1 for each in tried) > EXHAUSTIVE_UP_TO:
            picks = [tuple(own[min(at, len(own) - 1)] for own in tried) for at in range(max(map(len, tried)))]
        else:
            picks = list(product(*tried))
        return (ClassSearch(self.start, before, device_class, tuple(zip(needs, each, strict=True))) for each in picks)

    def _growths(
        self, before: tuple[Growth, ...], device_class: str, homes: Homes, most_tco: float
    ) -> dict[str, Growth]:
        """The cheapest of each kind, the cheapest first. Both are offered only where the drives alone are not less."""
        key = (*before, device_class, most_tco, *(home == device_class for home in homes))
        if key not in self._grown:
            searches, best = list(self._searches(before, device_class, homes)), dict[str, tuple[float, Growth]]()
            bounds = list(map(Bounds, searches))
            self.tried += len(searches)
            if enough := next((each for each in searches if each.suffices), None):
                best[NOTHING] = 0, enough.nothing
            elif not any(self.kinds):
                best |= {BOTH: found} if (found := cheapest(bounds, KINDS, min(most_tco, self.nodes_under))) else {}
            else:
                for kind in KINDS:
                    ceiling = best[DRIVES][0] * TIE if kind == BOTH and DRIVES in best else most_tco
                    ceiling = ceiling if kind == DRIVES else min(ceiling, self.nodes_under)
                    best |= {kind: found} if (found := cheapest(bounds, [kind], ceiling)) else {}
            self._grown[key] = {kind: best[kind][1] for kind in sorted(best, key=lambda each: best[each][0])}
        return self._grown[key]

    def _new_tiers(self, needs: Needs) -> tuple[Designs, bool] | None:
        """The best new nodes for some workloads within what the limits leave, and whether they get switches."""
        if needs not in self._new:
            start, requirements = self.start, self.start.requirements
            taken, site, old = totals(start, []), start.cluster.site, free_ports(start)
            left = {
                key: most - taken[key][0]
                for key, most in limits.bounds(requirements).items()
                if key in ("nodes", "power_w")
            }
            found = []
            for switches in sorted({own_switches(start, 1), own_switches(start, old + 1)}):
                most_nodes = min(left.get("nodes", np.inf), np.inf if switches or not site.buy_switches else old)
                if most_nodes >= 1 and left.get("power_w", 1) > 0:
                    own = requirements.with_limits(
                        max_nodes=most_nodes if most_nodes < np.inf else None, max_power_w=left.get("power_w")
                    )
                    if not switches and (rate := fastest_link(start)) < practice.link_rates(own.scenario.limits)[1]:
                        own = own.with_limits(max_network=Link(rate))
                    alone = tuple(need.model_copy(update={"mirror": None}) for need in needs)
                    keys = {"workloads": alone, "existing": None, "retire": (), "monitors": "colocated"}
                    keys |= {} if requirements.host_need in needs else {"virtual_machines": None}
                    own = own.with_changes(**keys, site=site.model_copy(update={"buy_switches": switches}))
                    search = Search(replace(own, survive=requirements.survive))
                    found += [(design, switches)] if (design := search.run()) else []
                    self.tried += search.tried
            self._new[needs] = min(found, key=lambda each: each[0]["tco"][0], default=None)
        return self._new[needs]

    def _weigh(self, homes: Homes, wanted: str | None, ceiling: float) -> None:
        """Each class in turn gets its growth of the kind that is wanted, or else its cheapest.

        New tiers are offered only where they make the cheapest expansion of all.
        """
        start, growths = self.start, tuple[Growth, ...]()
        apart = tuple(need for need, home in zip(start.requirements.needs, homes, strict=True) if home is None)
        new = self._new_tiers(apart) if apart else None
        most_tco = ceiling
        if new:
            most_tco = min([ceiling, *(each.cost.tco for each in self.found.values())])
            most_tco -= sum(Designs.of([tier]).added["tco"][0] for tier in new[0].tiers)
        if (apart and not new) or totals(start, [])["tco"][0] >= most_tco:
            return
        for device_class in start.media:
            if device_class in homes or any(pool.device_class == device_class for pool in start.kept):
                if not (found := self._growths(growths, device_class, homes, most_tco)):
                    return
                growths += (found.get(wanted or "") or next(iter(found.values())),)
        option = Assembly(start, growths, new).option
        known = self.found.get(option.expansion.kind) if option.expansion else None
        if (
            option.expansion
            and within_limits(start.requirements, option.totals)
            and not (known and known.cost.tco <= option.cost.tco)
        ):
            self.found[option.expansion.kind] = option

    def unmet(self) -> ClassSearch | None:
        """The first class that will not do as it is, with every workload on the drives that are there."""
        homes = tuple(self._homes_of(need)[0] for need in self.start.requirements.needs)
        searches = (next(self._searches((), device_class, homes)) for device_class in self.start.media)
        return next((each for each in searches if not each.suffices), None)
