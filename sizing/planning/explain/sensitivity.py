"""Which inputs change the answer: a tornado, a range on the TCO, and where the winner changes.

Every figure comes from sizing the changed scenario again, with the same search and within the same limits.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from sizing.cost import Costs
from sizing.performance import Range
from sizing.planning.constraints import limits
from sizing.planning.describe import describe_cluster
from sizing.planning.goals import scaled_need
from sizing.planning.option import Option
from sizing.planning.requirements import Requirements
from sizing.planning.search.cheapest import best_design, best_of_its_kind
from sizing.planning.search.designs import Designs
from sizing.planning.search.new_cluster import Search, sized_again, with_mirror
from sizing.planning.search.tiers import TIE
from sizing.planning.search.to_plan import to_plan
from sizing.spec.units.display import format_percent
from sizing.spec.units.money import Money

SEED, DRAWS = 1, 4000
_GROWTH_STEP, _NEED_SWING, _PRICE_SWING = 0.1, 0.2, 0.3
_GROWTHS = (0.1, 0.2, 0.3, 0.4, 0.6)
_MOST_FALL, _MOST_RISE = 80, 200
"""The changes of a price that are plausible, in percent."""

_PRICES = {"Drive prices": ("drives",), "Server and network prices": ("servers", "network")}
_MEDIA = {"HDD prices": ("hdd",), "SATA and SAS SSD prices": ("sata_ssd", "sas_ssd"), "NVMe prices": ("nvme",)}


@dataclass(frozen=True)
class Swing:
    """One input moved down and up, with the TCO and the nodes of the cheapest design then. None is infeasible."""

    name: str
    low: str
    high: str
    low_tco: float | None
    high_tco: float | None
    low_nodes: int | None
    high_nodes: int | None


@dataclass(frozen=True)
class TippingPoint:
    """The `change` of an input at which another design becomes the cheapest."""

    name: str
    change: str
    winner: str


@dataclass(frozen=True)
class Sensitivity:
    """`swings` are the widest first. `tco_range` is an 80% range."""

    tco: float
    swings: list[Swing]
    tco_range: Range
    tipping_points: list[TippingPoint]


Outcome = tuple[float, int] | None
"""The TCO and the nodes of a design, or None where there is none."""


def _outcome(found: Designs | Option | None) -> Outcome:
    if isinstance(found, Option):
        return found.cost.tco, found.nodes
    return (float(found["tco"][0]), int(found["nodes"][0])) if found else None


def _unspent(requirements: Requirements) -> Requirements:
    """A goal has spent its budget, so there the budget is set aside."""
    if requirements.scenario.goal == "cheapest":
        return requirements
    return limits.without(requirements, "capex").with_changes(goal="cheapest")


def _swung(
    requirements: Requirements, tco: float, costs: Costs, size: Callable[[Requirements], Outcome]
) -> Sensitivity:
    swings = []
    for name, low, high in _cases(requirements):
        (low_tco, low_nodes), (high_tco, high_nodes) = (size(case) or (None, None) for _, case in (low, high))
        swings.append(Swing(name, low[0], high[0], low_tco, high_tco, low_nodes, high_nodes))
    swings.sort(key=lambda each: -abs((each.high_tco or tco) - (each.low_tco or tco)))
    return Sensitivity(tco, swings, _tco_range(tco, swings, costs), [])


def analyse(search: Search, option: Option) -> Sensitivity:
    """Of a search that found a new cluster, which is the `option`."""
    if search.requirements.scenario.goal != "cheapest":
        start, search = search.best, Search(_unspent(search.requirements))
        search.run(start)
    winner = search.best
    assert winner
    tco, costs = float(winner["tco"][0]), option.cost.costs
    found = _swung(search.requirements, tco, costs, lambda case: _outcome(_cheapest(search, case, winner)))
    tips = [_growth_tip(search, winner), *(_price_tip(search, winner, name, media) for name, media in _MEDIA.items())]
    return replace(found, tipping_points=list(filter(None, tips)))


def of_a_design(option: Option, design: Designs) -> Sensitivity:
    """Of a new cluster that was not the cheapest. It keeps its nodes and protections, and only its counts move."""

    def counted(case: Requirements) -> Outcome:
        return _outcome(sized_again(design, with_mirror(case)).feasible())

    return _swung(_unspent(option.requirements), option.cost.tco, option.cost.costs, counted)


def of_an_expansion(requirements: Requirements, option: Option, *, any_kind: bool) -> Sensitivity:
    """Of a way to grow a cluster. Each case is the cheapest of `any_kind`, or else of the option's own."""
    assert option.expansion
    size = best_design if any_kind else partial(best_of_its_kind, kind=option.expansion.kind)
    return _swung(_unspent(requirements), option.cost.tco, option.cost.costs, lambda case: _outcome(size(case)))


def _cheapest(search: Search, case: Requirements, start: Designs) -> Designs | None:
    """The answer to a case that differs from a search's own requirements."""
    if case.takes_as_many_nodes_as(search.requirements):
        return search.repriced(case).run(start)
    return Search(case).run(start)


def _with_growth(requirements: Requirements, more: float) -> Requirements:
    needs = (need.model_copy(update={"growth": max(need.growth + more, 0)}) for need in requirements.scenario.workloads)
    return requirements.with_changes(workloads=tuple(needs))


Case = tuple[str, Requirements]


def _cases(requirements: Requirements) -> Iterator[tuple[str, Case, Case]]:
    """The sizes of the moves are estimates, but for that of the model, which is its own 80% range."""
    site, scatter, changed = requirements.scenario.site, requirements.calibration.scatter, requirements.with_changes

    def both(swing: float, case: Callable[[float], Requirements]) -> tuple[Case, Case]:
        return (f"−{format_percent(swing)}", case(1 - swing)), (f"+{format_percent(swing)}", case(1 + swing))

    def needs(**factors: float) -> Requirements:
        return changed(workloads=tuple(scaled_need(need, **factors) for need in requirements.scenario.workloads))

    def prices(categories: Sequence[str], factor: float) -> Requirements:
        return requirements.with_prices(**dict.fromkeys(categories, factor))

    def electricity(factor: float) -> Requirements:
        return changed(site=site.model_copy(update={"electricity": Money(site.per_kwh * factor)}))

    def speed(factor: float) -> Case:
        return f"{factor:.2f}×", changed(allowance=1 - (1 - requirements.allowance) * factor)

    points = f"{_GROWTH_STEP * 100:g} points"
    slower = f"−{points}" if any(need.growth for need in requirements.needs) else "none"
    yield (
        "Growth",
        (slower, _with_growth(requirements, -_GROWTH_STEP)),
        (f"+{points}", _with_growth(requirements, _GROWTH_STEP)),
    )
    yield "Capacity", *both(_NEED_SWING, lambda factor: needs(capacity=factor))
    if any(need.ops_per_s for need in requirements.needs):
        yield "Load", *both(_NEED_SWING, lambda factor: needs(load=factor))
        yield "Real speed against the model", speed(scatter.above), speed(1 / scatter.below)
    if machines := requirements.scenario.virtual_machines:
        yield "Virtual machines", *both(_NEED_SWING, lambda factor: changed(virtual_machines=machines.times(factor)))
    for name, categories in _PRICES.items():
        yield name, *both(_PRICE_SWING, partial(prices, categories))
    yield "Electricity", *both(_PRICE_SWING, electricity)


def _tco_range(tco: float, swings: Sequence[Swing], costs: Costs) -> Range:
    """Each input is drawn on its own, with its two ends as its 10th and 90th percentiles, and the effects multiply.

    What the first order buys at quoted prices is firm, so a price moves only the rest.
    """
    moves = np.array([[(each.low_tco or tco) / tco - 1, (each.high_tco or tco) / tco - 1] for each in swings])
    firm = np.array([[float(costs.firm_share(_PRICES[each.name])) if each.name in _PRICES else 0] for each in swings])
    ends = np.log1p(moves * (1 - firm))
    z = np.random.RandomState(SEED).standard_normal((DRAWS, len(swings))) / 1.2816
    drawn = tco * np.exp((np.abs(z) * np.where(z < 0, ends[:, 0], ends[:, 1])).sum(axis=1))
    return Range(*np.percentile(drawn, [10, 50, 90]).tolist())


def _identity(design: Designs) -> tuple[object, ...]:
    """Two designs are one where they differ only in CPU, links and counts."""
    builds = [tier.candidates.builds for tier in design.tiers]
    return design.family, *((int(each.chassis[0]), int(each.drive[0])) for each in builds)


def _ties(design: Designs, best: Designs) -> bool:
    """Whether a design is as cheap as the best of another case. A small workload's protection may cost nothing."""
    again = sized_again(design, best.requirements).feasible()
    return bool(len(again) and again["tco"][0] * TIE <= best["tco"][0])


def _named(design: Designs) -> str:
    return f"{design.family}: {describe_cluster(to_plan(design).final)}"


def _growth_tip(search: Search, winner: Designs) -> TippingPoint | None:
    for faster in (_with_growth(winner.requirements, more) for more in _GROWTHS):
        if (best := _cheapest(search, faster, winner)) and _identity(best) != _identity(winner):
            growth = format_percent(max(need.growth for need in faster.needs))
            return TippingPoint("Growth", f"rises to {growth} a year", _named(best))
    return None


def _price_tip(search: Search, winner: Designs, name: str, media: Sequence[str]) -> TippingPoint | None:
    """The least whole percent by which a price must move for another design to win.

    The price of the winner's own data drives rises, and any other falls. A design's TCO is linear in a price, so
    each rival that is found shows where it crosses the winner, and the search goes there to look for a nearer one.
    """
    requirements, drives = winner.requirements, winner.requirements.tables.drives
    sign = 1 if any(tier.candidates.builds.media in media for tier in winner.tiers) else -1
    affected = np.array([part.media in media for part in drives.parts])

    def at(percent: int) -> Requirements:
        moved = replace(drives, price=drives.price * (1 + sign * affected * percent / 100))
        return requirements.with_tables(replace(requirements.tables, drives=moved))

    def tco(design: Designs, percent: int) -> float:
        return float(sized_again(design, at(percent))["tco"][0])

    same, other, rival = 0, (_MOST_RISE if sign > 0 else _MOST_FALL) + 1, None
    probe, leader = other - 1, winner
    while other - same > 1 and affected[drives.offered].any():
        best = _cheapest(search, at(probe), rival or leader)
        if best and _identity(best) == _identity(winner):
            same, leader = probe, best
        elif best and _ties(leader, best):
            same = probe
        else:
            other, rival = probe, best
        if rival:
            behind, ahead = (tco(rival, each) - tco(leader, each) for each in (same, other))
            crossing = same + (other - same) * behind / (behind - ahead) if behind > 0 > ahead else (same + other) / 2
        probe = min(max(math.floor(crossing if rival else (same + other) / 2), same + 1), other - 1)
    return TippingPoint(name, f"{'rise' if sign > 0 else 'fall'} by {other}%", _named(rival)) if rival else None
