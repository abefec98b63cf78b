"""The search for one tier: the families in the order of their bounds, and of each the candidates that could win."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from sizing.capacity.arrays import Array
from sizing.planning.search.designs import Designs
from sizing.planning.search.estimator import Estimator
from sizing.planning.search.families import Family, Rows

Only = Callable[[Family], Array | None]
"""A mask of the nodes of a family that may be used, or None where none may."""

TIE = 1 - 1e-9
_PAGE_ROWS = 2500
_RACK_ROUNDS = 4


def every_node(family: Family) -> Array:
    return np.ones(len(family.kind), dtype=bool)


@dataclass
class TierSearch:
    """Collects designs for some workloads alone that have at `most` of each of the estimator's totals.

    On its own, only the best matters. `beside` other tiers, one that is dearer alone may share switches better, but
    not one whose nodes add more than another design costs alone. `front` has the totals of the designs that rule
    others out in that way, which another must beat by the factor `tie`.
    """

    estimator: Estimator
    most: Array
    beside: bool = False
    any_will_do: bool = False
    tie: float = TIE
    front: list[Array] = field(default_factory=list)
    _seen: dict[Family, set[bytes]] = field(default_factory=dict)

    def hopeful(self, alone: Array, added: Array, tie: float | None = None) -> Array:
        mask = (alone <= self.most[:, None]).all(axis=0)
        rival = added + self.estimator.shared if self.beside else alone[:1]
        for each in self.front:
            mask &= (rival < each[: len(rival), None] * (tie or self.tie)).any(axis=0)
        return np.asarray(mask & (self.beside or not (self.any_will_do and self.front)))

    def may_win(self, added: Array) -> bool:
        return bool(self.hopeful(added[:, None] + self.estimator.shared, added[:, None])[0])

    def run(self, families: Sequence[Family], only: Only, widths: Sequence[int]) -> list[Designs]:
        """The families are weighed in rounds of more and more rows, so that the bounds are tight when all are.

        The family with the lowest bound always goes next: it is bounded more closely, or its best rows are solved.
        """
        found, totals = list[Designs](), self.estimator.totals
        unfinished = [(each, mask) for each in families if (mask := only(each)) is not None]
        for width in widths:
            steps = [self._refined(family, mask, width, unfinished, found) for family, mask in unfinished]
            waiting = [(next(each), at) for at, each in enumerate(steps)]
            unfinished.clear()
            while waiting:
                _, at = waiting.pop(waiting.index(min(waiting)))
                waiting += [(bound, at) for bound in islice(steps[at], 1)]
        if not self.beside:
            return [Designs.best_of(found, totals[0])] if found else []
        kept = (
            each.take(self.hopeful(each.totals(totals), each.totals(totals, added=True), 1 / TIE)) for each in found
        )
        return list(filter(len, kept))

    def _refined(
        self, family: Family, mask: Array, width: int, unfinished: list[tuple[Family, Array]], found: list[Designs]
    ) -> Iterator[float]:
        """Yields a bound on the family's objective before each costlier step, and ends when it cannot win."""
        yield family.rough_bound[0]
        if not self.may_win(family.rough_bound):
            return
        yield family.bound[0]
        rows, complete = family.hopeful_rows(self.hopeful, width, mask)
        unfinished += [] if complete else [(family, mask)]
        rows = rows.take(~self._was_seen(family, rows))
        while len(rows.base):
            yield rows.alone[0, 0] - self.estimator.shared[0, 0]
            rows = rows.take(self.hopeful(rows.alone, rows.added))
            # The model takes one protection at a time, so the likely winner of all is solved soonest on its own.
            page = (rows.picks == rows.picks[:, :1]).all(axis=0) | bool(self._seen)
            page &= np.cumsum(page) <= _PAGE_ROWS
            self._seen.setdefault(family, set()).update(rows.take(page).keys)
            for designs in self.solve(family, rows.take(page)):
                found.append(designs)
                self.front = _front(np.vstack([*self.front, designs.totals(self.estimator.totals).T]), self.beside)
            rows = rows.take(~page)

    def _was_seen(self, family: Family, rows: Rows) -> Array:
        return np.array([key in self._seen.get(family, ()) for key in rows.keys], dtype=bool)

    def within(self, family: Family, fixed: Mapping[int, int]) -> Iterator[Designs]:
        """A family's designs that have at `most` of each total, with the picks of some workloads `fixed`."""
        if self.may_win(family.rough_bound):
            yield from self.solve(family, family.hopeful_rows(self.hopeful, _PAGE_ROWS, fixed=fixed)[0])

    def solve(self, family: Family, rows: Rows) -> Iterator[Designs]:
        """Those of some rows that are feasible. Any that crowd their racks are tried again with more."""
        totals = self.estimator.totals
        for _ in range(_RACK_ROUNDS):
            if not len(rows.base):
                return
            sized, rows = family.solved(rows)
            if not len(sized):
                return
            designs = Designs.of([sized])
            if len(kept := designs.take((designs.totals(totals) <= self.most[:, None]).all(axis=0)).feasible()):
                yield kept
            crowded = designs.crowded & designs.valid & (designs[totals[0]] <= 2 * self.most[0])
            rows = rows._replace(racks=designs.racks_in_a_site, steps=np.ones_like(rows.steps)).take(crowded)


def _front(totals: Array, every_figure: bool) -> list[Array]:
    """The rows that no other beats on every figure, or only the one that is best on the first."""
    rows, front = totals[np.lexsort(totals.T[::-1])], list[Array]()
    while len(rows) and (every_figure or not front):
        front.append(rows[0])
        rows = rows[(rows < rows[0]).any(axis=1)]
    return front
