"""From all the designs that meet a scenario to a few that really differ, and the frontier."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sizing.planning.describe import describe_cluster
from sizing.planning.explain.close_calls import SIMPLER, STURDIER, close_calls, margin
from sizing.planning.option import Option
from sizing.planning.parts_on_sale import parts_on_sale
from sizing.planning.requirements import Requirements
from sizing.planning.search.designs import Designs
from sizing.planning.search.new_cluster import Search
from sizing.planning.search.to_plan import to_option, to_plan
from sizing.spec.catalog.parts import NodeModel
from sizing.spec.need import Need
from sizing.spec.units.display import format_money, format_percent

WINDOW = 1.3
"""Options cost at most this multiple of the lowest TCO."""

_OBJECTIVES = {"lowest power": ("power_w", 1), "fewest racks": ("racks", 1), "most headroom": ("headroom", -1)}
_REAL_GAIN = 1.1
_AS_GOOD = {"power_w": 1.03, "racks": 1, "headroom": 1.03}
"""The model cannot tell figures that differ by less than this factor, so the cheapest of such designs is taken."""

_LEAST_OPTIONS = 3
_FRONTIER_STEP = 1.03


def largest_need(requirements: Requirements) -> Need:
    return max(requirements.needs, key=lambda need: need.stored_bytes(requirements.scenario.years))


def main_tier(design: Designs) -> int:
    """The position of the tier that holds the largest workload."""
    name = largest_need(design.requirements).name
    return next(at for at, tier in enumerate(design.tiers) if any(need.name == name for need in tier.candidates.needs))


def neighbours(search: Search, best: Designs) -> list[Designs]:
    """The designs within the window that differ from the best only in its main tier, each family apart."""
    at = main_tier(best)
    near = search.nearby(best, at, WINDOW, largest_need(best.requirements))
    found = [(each, each.tiers[at].candidates.picks) for each in near]
    families = [
        each.take((picks == own[:, None]).all(axis=0)) for each, picks in found for own in np.unique(picks, axis=1).T
    ]
    return sorted(families, key=lambda each: each["tco"].min())


def _is_loaded(families: Sequence[Designs]) -> bool:
    return any(need.ops_per_s for need in families[0].requirements.needs)


def _best_at(families: Sequence[Designs], figure: str, sign: int) -> Designs:
    edge = sign * Designs.best_of(families, figure, sign)[figure][0] * _AS_GOOD[figure] ** sign
    return Designs.best_of([each.take(sign * each[figure] <= edge) for each in families])


def choose(families: Sequence[Designs]) -> list[Option]:
    """From the best design and its neighbours: the cheapest, then each design that is a tenth better at something
    than those before, then close calls, then runners-up.
    """
    chosen = [(families[0], ["cheapest"])]
    for label, (figure, sign) in _OBJECTIVES.items():
        if figure == "headroom" and not _is_loaded(families):
            continue
        best = _best_at(families, figure, sign)
        holder, labels = min(chosen, key=lambda each: sign * each[0][figure][0])
        gain = (holder[figure][0] / best[figure][0]) ** sign
        if gain >= _REAL_GAIN:
            chosen.append((best, [label]))
        else:
            labels.append(label)
    gains: dict[float, str] = {}
    for call in close_calls(families, margin(families[0].quoted_share)):
        tco = call.design["tco"][0]
        chosen += [(call.design, [])] * all(design["tco"][0] != tco for design, _ in chosen)
        next(labels for design, labels in chosen if design["tco"][0] == tco).append(call.label)
        gains[tco] = " and ".join(filter(None, [gains.get(tco), call.gain]))
    for family in families:
        if len(chosen) < _LEAST_OPTIONS and all(family.family != design.family for design, _ in chosen):
            chosen.append((Designs.best_of([family]), ["runner-up"]))
    others = [each.take(each["tco"] > families[0]["tco"][0] * _FRONTIER_STEP) for each in families]
    if len(chosen) == 1 and any(map(len, others)):
        chosen.append((Designs.best_of(list(filter(len, others))), ["runner-up"]))
    for label, (figure, sign) in _OBJECTIVES.items():
        lowest = min(sign * design[figure][0] for design, _ in chosen)
        for design, labels in chosen:
            if label in labels and sign * design[figure][0] > lowest:
                labels.remove(label)
    chosen.sort(key=lambda each: each[0]["tco"][0])
    return [
        replace(to_option(design, *(labels or ["runner-up"])), gain=gains.get(design["tco"][0], ""))
        for design, labels in chosen
    ]


def describe_close_call(option: Option, best: Option) -> str:
    more, labels = option.cost.tco - best.cost.tco, [each for each in option.labels if each in (STURDIER, SIMPLER)]
    price = f"{format_money(more, best.cost.currency, 2)} ({format_percent(more / best.cost.tco, 2)})"
    return (
        f"The {' and '.join(labels)} option {option.gain}. It costs {price} more, too little for these prices to tell."
    )


def each_quote(search: Search) -> list[Option]:
    """Where the scenario names several node models, the best design of each alone, under its name.

    A design that mixes them comes first, if that is the cheapest of all.
    """
    requirements = search.requirements
    if not (requirements.parts.only_models and requirements.parts.models[1:] and search.best):
        return []
    found = [(design, [name]) for name, own in quotes(requirements) if (design := Search(own).run())]
    found.sort(key=lambda each: each[0]["tco"][0])
    if not found or found[0][0]["tco"][0] > search.best["tco"][0] * (1 + 1e-9):
        found.insert(0, (search.best, []))
    found[0][1].insert(0, "cheapest")
    return [to_option(design, *labels) for design, labels in found]


def quotes(requirements: Requirements) -> Iterator[tuple[str, Requirements]]:
    """For each node model that a scenario names, its name and the requirements that allow only it."""
    for model in requirements.scenario.limits.node_models:
        own = requirements.with_limits(node_models=(model,))
        yield requirements.catalog.get(NodeModel, model).label, replace(own, parts=parts_on_sale(own.scenario))


@dataclass(frozen=True)
class FrontierPoint:
    """A design that nothing cheaper beats on headroom: the factor by which every load could grow."""

    design: str
    summary: str
    tco: float
    capex: float
    headroom: float


def frontier(families: Sequence[Designs]) -> list[FrontierPoint]:
    """Cost against performance, the cheapest first. Empty where the scenario states no load."""
    if not families or not _is_loaded(families):
        return []
    tco, headroom = (np.concatenate([each[name] for each in families]) for name in ("tco", "headroom"))
    starts = np.cumsum([0, *map(len, families)])
    order = np.lexsort((-headroom, tco))
    points: list[FrontierPoint] = []
    for at in order[headroom[order] == np.maximum.accumulate(headroom[order])]:
        if not points or headroom[at] >= points[-1].headroom * _FRONTIER_STEP:
            family = int(np.searchsorted(starts, at, side="right")) - 1
            design = families[family].take([at - starts[family]])
            figures = (float(design[name][0]) for name in ("tco", "capex", "headroom"))
            points.append(FrontierPoint(design.family, describe_cluster(to_plan(design).final), *figures))
    return points
