"""What changed between two answers, and why."""

from dataclasses import dataclass

from sizing.planning.describe import describe_binding
from sizing.planning.explain.readings import readings
from sizing.planning.option import Option
from sizing.spec.units import display

_ABSENT = "not set"


@dataclass(frozen=True)
class Difference:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Comparison:
    """`inputs` lists only what differs. `results` lists every headline figure, and `why` explains them."""

    inputs: list[Difference]
    results: list[Difference]
    why: list[str]


def _inputs(option: Option) -> dict[str, str]:
    scenario = option.requirements.scenario
    read = {f"{each.subject}: {each.key}".removeprefix(": "): each.value for each in readings(option.requirements)}
    site = {f"site.{each.key}": each.value for each in scenario.site.assumptions()}
    used = {material.part for material in option.cost.materials}
    prices = {
        f"price of {part}": str(price.money)
        for part, price in option.requirements.catalog.prices.items()
        if part in used
    }
    return read | site | prices | {"calibration": option.requirements.calibration.name}


def _results(option: Option) -> dict[str, str]:
    cost = option.cost
    return {
        "Design": option.family,
        "Hardware": option.summary,
        "Set by": describe_binding(option.binding),
        "Safely usable": display.format_capacity(option.usable_bytes),
        "First order": display.format_money(cost.purchases[0].cost, cost.currency),
        "All purchases": display.format_money(cost.capex, cost.currency),
        "TCO": display.format_money(cost.tco, cost.currency),
        "Per usable TB-month": display.format_money(option.unit_costs.per_usable_tb_month or 0, cost.currency),
        "Power": display.format_power(cost.power_w),
        "Racks": str(cost.racks),
        "Headroom": f"{option.headroom:.1f}×" if option.headroom else "no load stated",
    }


def _why(before: Option, after: Option) -> list[str]:
    why = []
    if before.family != after.family:
        why.append(f"The design changes from {before.family} to {after.family}.")
    if (before.nodes, before.binding) != (after.nodes, after.binding):
        was, now = (f"{display.plural(x.nodes, 'node')}, set by {describe_binding(x.binding)}" for x in (before, after))
        why.append(f"It takes {now}, where it took {was}.")
    currency, old, new = after.cost.currency, before.cost.lines, after.cost.lines
    total = after.cost.tco - before.cost.tco
    if before.cost.currency == currency and abs(total) > 1e-6 * before.cost.tco:
        moves = sorted(((sum(new[name]) - sum(old[name]), name) for name in new), key=lambda move: -abs(move[0]))
        parts = [f"{name} {'+' * (move > 0)}{display.format_money(move, currency)}" for move, name in moves[:3] if move]
        why.append(
            f"The TCO {'rises' if total > 0 else 'falls'} by {display.format_money(abs(total), currency)} "
            f"({display.format_percent(abs(total) / before.cost.tco, 2)}), mostly from {', '.join(parts)}."
        )
    return why or ["The design and its cost are the same."]


def compare(before: Option, after: Option) -> Comparison:
    """Two options of one scenario, or of two."""
    old, new = _inputs(before), _inputs(after)
    # A part that only one design uses has no price to compare.
    keys = [key for key in old | new if not key.startswith("price of ") or (key in old and key in new)]
    inputs = [Difference(key, old.get(key, _ABSENT), new.get(key, _ABSENT)) for key in keys]
    results = [
        Difference(key, was, now)
        for (key, was), now in zip(_results(before).items(), _results(after).values(), strict=True)
    ]
    return Comparison([each for each in inputs if each.before != each.after], results, _why(before, after))
