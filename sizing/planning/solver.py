"""The one solver: the fewest purchases with which each candidate meets every constraint, year by year."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import numpy as np

from sizing.capacity.arrays import Array, largest
from sizing.planning.constraints import bearing_on
from sizing.planning.constraints.base import PASSES, Constraint
from sizing.planning.requirements import Requirements
from sizing.planning.tier import Tier
from sizing.spec.hardware import MAX_NODES
from sizing.spec.need import Need

NEVER = MAX_NODES + 1
_GUIDED_PROBES = 4


class Ladder(Protocol):
    """Candidates that each grow in steps. A step is a chassis, a node in every rack, or a drive in a free bay."""

    @property
    def requirements(self) -> Requirements: ...

    @property
    def needs(self) -> tuple[Need, ...]: ...

    @property
    def even(self) -> bool:
        """Whether the nodes are all equal. Where they are not, there is one row, and a step may strand space."""

    def origin(self, rows: Array) -> Array:
        """The step at which each row would serve nothing: pressure falls about as 1 / (step - origin)."""

    def tier(self, rows: Array, steps: Array, years: Array) -> Tier:
        """Some rows, each at its step, and each after its years of growth."""


def least_passing(pressure: Callable[[Array, Array], Array], low: Array, high: Array, origin: Array | None) -> Array:
    """For each row the least count from `low` to `high` that passes, or NEVER.

    Each probe points at the answer, by way of `origin`, and bisection ends what that does not. Without an origin,
    the counts are tried one by one.
    """
    low, found = low.copy(), np.full(len(low), NEVER)
    rows = np.flatnonzero(low <= high)
    probe, top, attempt = low[rows], high[rows], 0
    while len(rows):
        load = np.fmin(np.broadcast_to(pressure(rows, probe), rows.shape), NEVER)
        passes = load <= PASSES
        found[rows[passes]] = probe[passes]
        low[rows[~passes]] = probe[~passes] + 1
        top = np.where(passes, probe - 1, top)
        guess = probe if origin is None else np.ceil(origin[rows] + (probe - origin[rows]) * load)
        if origin is not None and (attempt := attempt + 1) > _GUIDED_PROBES:
            guess = np.where(found[rows] < NEVER, (low[rows] + top) // 2, np.maximum(guess, 2 * probe))
        unsettled = low[rows] <= top
        rows, top = rows[unsettled], top[unsettled]
        probe = np.clip(guess[unsettled], low[rows], top).astype(int)
    return found


def _least_for(
    constraint: Constraint,
    ladder: Ladder,
    rows: Array,
    years: Array,
    low: Array,
    high: Array,
    names: Sequence[str] = (),
) -> Array:
    """`names` picks one of the constraint's pressures for each row. Without it, all must pass."""

    def pressure(some: Array, steps: Array) -> Array:
        each = constraint.on_tier(ladder.tier(rows[some], steps, years[some]))
        if names:
            return np.array([np.broadcast_to(each[names[row]], some.shape)[at] for at, row in enumerate(some)])
        return np.asarray(largest(each.values()))

    return least_passing(pressure, low, high, ladder.origin(rows) if ladder.even or constraint.smooth else None)


def solve(ladder: Ladder, low: Array, high: Array, year_ends: Sequence[float] = ()) -> Array:
    """`steps[year, row]`, each of which lasts to its year's end. A row that needs over `high` ends at NEVER.

    `low[year, row]` are steps that are known to be needed. `year_ends` are by default those of the whole horizon.
    """
    requirements, ends = ladder.requirements, np.array(year_ends or ladder.requirements.year_ends)
    changes = {each: requirements.changes(each.rises_with, ladder.needs) for each in bearing_on(requirements)}
    steps = (_all_at_once if ladder.even else _year_by_year)(ladder, changes, np.maximum.accumulate(low), high, ends)
    return np.where(steps <= high, steps, NEVER)


def _all_at_once(ladder: Ladder, changes: dict[Constraint, bool], steps: Array, high: Array, ends: Array) -> Array:
    """What equal nodes pass, more of them pass too. So each constraint is met once, for every year together."""
    for constraint, yearly in changes.items():
        year, row = np.nonzero(np.broadcast_to(steps[-1] <= high, steps[: None if yearly else 1].shape))
        steps[year, row] = _least_for(constraint, ladder, row, ends[year], steps[year, row], high[row])
        steps = np.maximum.accumulate(steps)
    return steps


def _year_by_year(ladder: Ladder, changes: dict[Constraint, bool], steps: Array, high: Array, ends: Array) -> Array:
    """On uneven nodes, what passed at one step need not pass at the next, so each rise asks every constraint again."""
    passed_at: dict[Constraint, int] = {}
    for year in range(len(ends)):
        passed_at = {each: step for each, step in passed_at.items() if not changes[each]}
        step = steps[year]
        while step <= high and (unsure := next((each for each in changes if passed_at.get(each) != step[0]), None)):
            step = _least_for(unsure, ladder, np.array([0]), ends[[year]], step, high)
            passed_at[unsure] = step[0]
        steps[year:] = np.maximum(steps[year:], step)
    return steps


def binding(ladder: Ladder, steps: int, first: Constraint) -> str | None:
    """For a ladder of one row that ends at `steps`, what fails with one step fewer: `first`, if that is among them."""
    fewer = ladder.tier(np.array([0]), np.array([steps - 1]), np.array([ladder.requirements.scenario.years]))
    asked = sorted(bearing_on(ladder.requirements), key=lambda each: each is not first)
    return next((name for each in asked for name, pressure in each.on_tier(fewer).items() if pressure > PASSES), None)


def steps_by_constraint(ladder: Ladder, steps: int, least: int) -> Iterator[tuple[str, int]]:
    """For a ladder of one row that ends at `steps`, the steps that each pressure alone would take, from `least`."""
    years = ladder.requirements.scenario.years
    final = ladder.tier(np.array([0]), np.array([steps]), np.array([years]))
    for constraint in bearing_on(ladder.requirements):
        if names := [name for name, pressure in constraint.on_tier(final).items() if np.max(pressure) > 0]:
            rows = np.zeros(len(names), dtype=int)
            alone = _least_for(constraint, ladder, rows, rows + years, rows + least, rows + steps, names)
            yield from zip(names, np.minimum(alone, steps).tolist(), strict=True)
