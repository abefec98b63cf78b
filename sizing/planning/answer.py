"""Which clusters meet a need, and which is cheapest to own."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from typing import Any

from sizing.planning import goals
from sizing.planning.explain.alternatives import Rejection, alternatives, not_expanded
from sizing.planning.explain.options import FrontierPoint, choose, describe_close_call, each_quote, frontier, neighbours
from sizing.planning.explain.readings import Reading, readings, with_inherited
from sizing.planning.explain.remedies import Infeasibility, explain_infeasible
from sizing.planning.explain.sensitivity import Sensitivity, analyse, of_a_design, of_an_expansion
from sizing.planning.option import REPLACE, Option
from sizing.planning.requirements import Requirements
from sizing.planning.search.cheapest import ways_to_grow
from sizing.planning.search.designs import Designs
from sizing.planning.search.expansion.ways import ExpansionSearch
from sizing.planning.search.new_cluster import Search, searched
from sizing.planning.starting_cluster import StartingCluster
from sizing.spec.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Sizing:
    """The answer to a scenario. What explains it is worked out when it is first asked for.

    `options` are a few that really differ, the lowest TCO first. `asked` is the scenario as it was given. Where its
    goal is the most capacity or speed, `scale` is the factor on it that the budget buys, and `scenario` is scaled.
    """

    asked: Requirements
    requirements: Requirements
    options: list[Option]
    designs_tried: int
    scale: float = 1.0
    near_best: tuple[Designs, ...] = ()
    search: Search | ExpansionSearch | None = None

    @property
    def scenario(self) -> Scenario:
        return self.requirements.scenario

    @property
    def feasible(self) -> bool:
        return bool(self.options)

    @cached_property
    def infeasibility(self) -> Infeasibility | None:
        """Why nothing meets the scenario, and what to relax. None where something does."""
        return None if self.feasible else explain_infeasible(self.asked)

    @cached_property
    def rejected(self) -> list[Rejection]:
        if self.infeasibility:
            return self.infeasibility.rejected
        if isinstance(self.search, ExpansionSearch):
            return not_expanded(self.search, self.options)
        return alternatives(self.near_best, self.options)

    @cached_property
    def frontier(self) -> list[FrontierPoint]:
        return frontier(self.near_best)

    @cached_property
    def sensitivity(self) -> Sensitivity | None:
        """Which inputs change the answer. None where there is no answer."""
        if not self.feasible:
            return None
        if isinstance(self.search, Search):
            return analyse(self.search, self.options[0])
        return of_an_expansion(self._before_inheriting, self.options[0], any_kind=True)

    @cached_property
    def sensitivity_of(self) -> Callable[[Option], Sensitivity | None]:
        """From one of the options, its own sensitivity. Any but the recommendation stays the design that it is."""

        @cache
        def of(option: Option) -> Sensitivity | None:
            if option is self.options[0]:
                return self.sensitivity
            if option.design and not option.expansion:
                return of_a_design(option, option.design)
            return of_an_expansion(self._before_inheriting, option, any_kind=False)

        return of

    @property
    def _before_inheriting(self) -> Requirements:
        """The requirements at the goal's scale, without what they take from a cluster that exists."""
        return self.asked if self.scale == 1 else goals.scaled(self.asked, self.scale)

    @cached_property
    def close_calls(self) -> list[str]:
        """Each sturdier or simpler option that the prices cannot tell from the recommendation, as a sentence."""
        return [describe_close_call(option, self.options[0]) for option in self.options[1:] if option.gain]

    @property
    def _replaces(self) -> bool:
        """Whether the first option is a new cluster in place of one that exists."""
        return any(each.expansion and each.expansion.kind == REPLACE for each in self.options[:1])

    @property
    def readings(self) -> list[Reading]:
        """An expansion keeps its cluster's protections and settings, and a replacement does not."""
        if not isinstance(self.search, ExpansionSearch):
            return readings(self.requirements)
        stated = self.search.start.stated
        sized = self.requirements
        sized = sized.with_changes(workloads=stated.workloads, ceph=stated.ceph) if self._replaces else sized
        return with_inherited(readings(sized), readings(self._before_inheriting))

    @property
    def warnings(self) -> list[str]:
        """Of the scenario, and of the recommendation."""
        own = self.options[0].warnings if self.options else self.requirements.catalog.warnings
        counted = self.asked.inventory.warnings if self.asked.inventory else ()
        found = [*self.requirements.warnings, *(f"{each}." for each in counted)]
        if isinstance(self.search, ExpansionSearch):
            found += self.search.start.warnings_of_data
            found += () if self._replaces else self.search.start.warnings_of_expansions
        return list(dict.fromkeys([*found, *own]))

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `cephsizer size`."""
        remedies = self.infeasibility.remedies if self.infeasibility else []
        return {
            "version": 1,
            "name": self.scenario.name,
            "feasible": self.feasible,
            "reason": self.infeasibility and self.infeasibility.reason,
            "remedies": [remedy.text for remedy in remedies],
            "remedy_edits": [[edit._asdict() for edit in remedy.edits] for remedy in remedies],
            "warnings": self.warnings,
            "close_calls": self.close_calls,
            "inputs": [asdict(reading) for reading in self.readings],
            "allowance": self.requirements.allowance,
            "scale": self.scale,
            "designs_tried": self.designs_tried,
            "options": [option.to_dict() for option in self.options],
            "rejected": [rejection.to_dict() for rejection in self.rejected],
            "frontier": [asdict(point) for point in self.frontier],
            "sensitivity": self.sensitivity and asdict(self.sensitivity),
        } | ({"inventory": inventory.to_dict()} if (inventory := self.asked.inventory) else {})


def size(scenario: Scenario) -> Sizing:
    """Search the catalog for clusters that meet a scenario. That none does is an answer, not an error."""
    asked = Requirements.of(scenario)
    scale = 1.0 if scenario.goal == "cheapest" else goals.largest_scale(asked)
    if scale is None:
        return Sizing(asked, asked, [], 0)
    requirements = asked if scenario.goal == "cheapest" else goals.scaled(asked, scale)
    if scenario.existing:
        expansion = ExpansionSearch(StartingCluster.of(requirements))
        options = ways_to_grow(expansion)
        return Sizing(asked, expansion.start.requirements, options, expansion.tried, scale, search=expansion)
    search = searched(requirements)
    near_best = (best, *neighbours(search, best)) if (best := search.best) else ()
    options = (each_quote(search) or choose(near_best)) if best else []
    return Sizing(asked, search.requirements, options, search.tried, scale, near_best, search)
