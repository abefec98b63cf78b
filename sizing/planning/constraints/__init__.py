"""The one list of constraints. Each file here that has a `CONSTRAINT` is in it, so a new one takes one file."""

import pkgutil
from importlib import import_module
from typing import NamedTuple

from sizing.capacity.arrays import Array, largest
from sizing.planning.constraints.base import PASSES, Constraint, Totals
from sizing.planning.requirements import Requirements
from sizing.planning.tier import Tier

_MODULES = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
CONSTRAINTS: list[Constraint] = sorted(
    (module.CONSTRAINT for module in _MODULES if hasattr(module, "CONSTRAINT")), key=lambda each: each.rank
)


class Shortfall(NamedTuple):
    """A constraint that one cluster fails."""

    name: str
    pressure: float
    explanation: str


def bearing_on(requirements: Requirements) -> list[Constraint]:
    """Those that some requirements could fail, in their order."""
    return [each for each in CONSTRAINTS if each.bears_on(requirements)]


def within_limits(requirements: Requirements, totals: Totals) -> Array:
    """Whether designs meet every constraint on their totals."""
    pressures = (each for constraint in CONSTRAINTS for each in constraint.on_totals(requirements, totals).values())
    return largest(pressures) <= PASSES


def passes(tier: Tier) -> bool:
    """Whether one cluster has no shortfall. It stops at the first, and puts none into words."""
    return all(largest(each.on_tier(tier).values()) <= PASSES for each in bearing_on(tier.requirements))


def shortfalls(tier: Tier, totals: Totals | None = None) -> list[Shortfall]:
    """Each way in which one cluster fails its scenario and, given its `totals`, the scenario's limits.

    Where a pool cannot be placed at all, nothing else can be worked out.
    """
    found = []
    for constraint in bearing_on(tier.requirements):
        pressures = constraint.on_tier(tier) | (constraint.on_totals(tier.requirements, totals) if totals else {})
        failed = {name: float(pressure) for name, pressure in pressures.items() if pressure > PASSES}
        found += [Shortfall(name, each, constraint.explain(name, each, tier)) for name, each in failed.items()]
        if found and any(pool.domains < pool.width for pool in tier.pools):
            break
    return found
