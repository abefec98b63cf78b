"""Nodes that hold the same drives need as many of themselves for the same data, whatever their CPUs and links."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from sizing.capacity.arrays import Array
from sizing.cost import Tables
from sizing.planning.search.builds import NONE, Builds


@dataclass(frozen=True, eq=False)
class Shapes:
    """`first` has one node of each shape that a `kind` has. `order` is the kind's rows by shape, from the `starts`."""

    kind: Builds
    first: Builds
    order: Array
    starts: Array

    @cached_property
    def members(self) -> list[Array]:
        """The kind's rows of each shape."""
        return np.split(self.order, self.starts[1:])

    def first_by(self, *keys: Array) -> Array:
        """The row of each shape that is least by the first key, and then by the next."""
        shape = np.empty_like(self.order)
        shape[self.order] = np.searchsorted(self.starts, np.arange(len(shape)), side="right")
        return np.lexsort((*keys[::-1], shape))[self.starts]

    def least(self, values: Array) -> Array:
        """From a value for each row of the kind, along the last axis, the least of each shape."""
        return np.minimum.reduceat(values.take(self.order, axis=-1), self.starts, axis=-1)


@lru_cache(maxsize=64)
def shapes_of(kind: Builds, tables: Tables, by_cpu: bool) -> Shapes:
    """`by_cpu` tells CPUs apart too, as virtual machines do."""
    columns = [
        kind.drive,
        kind.drives,
        kind.osds,
        kind.flash,
        kind.flashes,
        kind.per_chassis(tables),
        kind.model == NONE,
    ]
    keys = np.array(columns + [kind.cpu, kind.sockets] * by_cpu)
    order = np.lexsort(keys)
    starts = np.flatnonzero(np.diff(keys[:, order], prepend=NONE).any(axis=0))
    return Shapes(kind, kind.take(order[starts]), order, starts)
