"""The best design for any requirements: a new cluster, or the expansion or replacement of one that exists."""

import math
from dataclasses import replace

from sizing.planning.option import REPLACE, Expansion, Option
from sizing.planning.requirements import Requirements
from sizing.planning.search.expansion.growth import KINDS, totals
from sizing.planning.search.expansion.ways import POWER_MARGIN, ExpansionSearch
from sizing.planning.search.new_cluster import Search, searched
from sizing.planning.search.to_plan import to_option
from sizing.planning.starting_cluster import StartingCluster

DEAREST_EXPANSION = 3


def _replacement(search: ExpansionSearch) -> list[Option]:
    anew = searched(search.start.replacement())
    design, search.tried = anew.best, search.tried + anew.tried
    if not design:
        return []
    option, stored_bytes = (
        to_option(design, REPLACE),
        sum(each.stored_bytes or 0 for each in search.start.cluster.pools),
    )
    summary = f"Replace the cluster with {option.summary}"
    return [replace(option, expansion=Expansion(REPLACE, summary, 0, option.nodes, stored_bytes))]


def ways_to_grow(search: ExpansionSearch, window: float = DEAREST_EXPANSION) -> list[Option]:
    """The cheapest expansion of each kind and the cheapest replacement, the lowest TCO first.

    New nodes are left out where they cost over `window` times the replacement, or the cluster as it is if that is more.
    """
    if replacement := _replacement(search):
        search.nodes_under = window * max(replacement[0].cost.tco, float(totals(search.start, [])["tco"][0]))
    options = sorted([*search.run().values(), *replacement], key=lambda option: option.cost.tco)
    return [replace(option, labels=("cheapest", *option.labels)) for option in options[:1]] + options[1:]


def best_design(requirements: Requirements, objective: str = "tco") -> Option | None:
    """The one with the least of a total. Expansions are only ever searched for their TCO, each kind on its own."""
    if not requirements.scenario.existing:
        design = searched(requirements, objective).best
        return to_option(design) if design else None
    kinds, window = ((None,), POWER_MARGIN) if objective == "tco" else ((None, *KINDS), math.inf)
    options = ways_to_grow(ExpansionSearch(StartingCluster.of(requirements), kinds), window)
    return min(options, key=lambda option: option.totals[objective], default=None)


def best_of_its_kind(requirements: Requirements, kind: str) -> Option | None:
    """The cheapest way to grow a cluster that is of one kind or, where none of that kind will do, of any."""
    search = ExpansionSearch(StartingCluster.of(requirements), (kind,) if kind in KINDS else (None,))
    found = _replacement(search) if kind == REPLACE else search.run().values()
    return min(found, key=lambda option: option.cost.tco, default=None)


def any_design(requirements: Requirements) -> bool:
    """Whether any design fits the limits, of which a budget is one."""
    if not requirements.scenario.existing:
        return bool(Search(requirements, "capex", any_will_do=True).run())
    start = StartingCluster.of(requirements)
    return any_design(start.replacement()) or bool(ExpansionSearch(start, (None,), any_will_do=True).run())
