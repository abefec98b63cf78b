"""A lower bound on how busy an expanded class is, for many drives and nodes at once. It only spares the solver work.

Load follows CRUSH weight. So the model is asked once what each kind of node would bear, with its bytes as its share,
and the answer is divided by the bytes of the whole class at each step.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sizing.capacity.arrays import Array, Values, largest
from sizing.cost.existing_nodes import usable_bays
from sizing.performance import Flow, Nodes, nodes_of, queueing
from sizing.performance.demands.context import Context
from sizing.performance.demands.drives import DB_DRIVES
from sizing.performance.demands.operations import mix_of
from sizing.performance.demands.spread import Spread, in_class
from sizing.performance.loading import client_demands, while_recovering
from sizing.planning.constraints.load import MAX_UTILISATION
from sizing.planning.search.builds import Builds, drive_set
from sizing.planning.starting_cluster import StartingCluster
from sizing.spec.hardware import NodeGroup
from sizing.spec.need import Need
from sizing.spec.protection import Protection

_MARGIN = 0.95
"""CRUSH's own shares move recovery, and so its toll on the clients, from one kind of node to another."""


@dataclass(frozen=True)
class _Kind:
    """Some nodes, and the bytes of the class in each of their sets of drives."""

    nodes: Nodes
    data: dict[int, Values]

    @classmethod
    def of(cls, nodes: Nodes, device_class: str | None) -> "_Kind":
        data = {at: each.count * each.size_bytes for at, each in in_class(nodes.drives, device_class).items()}
        return cls(replace(nodes, gateways=None, clients_colocated=False), data)

    @property
    def size_bytes(self) -> Values:
        return sum(self.data.values())


@dataclass(frozen=True)
class LoadBound:
    """For the `loaded` workloads of a class in one site, at the end of the horizon.

    Their failure domain is the host or, where the class needs so many `racks`, the rack.
    """

    start: StartingCluster
    device_class: str
    loaded: Sequence[tuple[Need, Protection]]
    racks: int = 0

    @cached_property
    def _staying(self) -> tuple[NodeGroup, ...]:
        return self.start.nodes_after(self.start.requirements.scenario.years)

    @cached_property
    def _groups(self) -> dict[tuple[Nodes, int], list[NodeGroup]]:
        """The class's old groups, by their hardware and their free bays."""
        found: dict[tuple[Nodes, int], list[NodeGroup]] = {}
        for group in (each for each in self._staying if self.device_class in each.classes):
            node = replace(nodes_of(self.start.cluster, group), count=1)
            found.setdefault((node, usable_bays(group, self.device_class)), []).append(group)
        return found

    @cached_property
    def _old(self) -> list[_Kind]:
        return [_Kind.of(node, self.device_class) for node, _ in self._groups]

    @cached_property
    def _in_each_rack(self) -> Array:
        """`[old kind, rack]`: the count of nodes. Racks that are yet to be opened have none."""
        names = list({group.rack for group in self._staying})
        counts = np.zeros((len(self._groups), max(len(names), self.racks, 1)))
        for own, groups in zip(counts, self._groups.values(), strict=True):
            for group in groups:
                own[names.index(group.rack)] += group.count
        return counts

    def _filled(self, part: Array) -> list[_Kind]:
        """The old nodes with a drive in every free bay."""
        tables, kinds = self.start.requirements.parts.listed, []
        for (_, bays), kind in zip(self._groups, self._old, strict=True):
            if bays:
                added = drive_set(tables, tables.drives.parts[part[0]].media, part, bays, kind.nodes.year)
                data = kind.data | {len(kind.nodes.drives): bays * added.size_bytes}
                kind = _Kind(replace(kind.nodes, drives=(*kind.nodes.drives, added)), data)
            kinds.append(kind)
        return kinds

    def _bytes_needed(self, kinds: Sequence[_Kind]) -> list[Values]:
        """For each kind, the bytes of the class that must be up for it to bear its share."""
        requirements, demands, rates = self.start.requirements, [], []
        for need, protection in self.loaded:
            flow = Flow(need, protection)
            mix, fit = mix_of(flow, self.start.cluster.ceph), requirements.calibration.coefficients
            spreads = (Spread(1, protection.width, np.inf, kind.data, {}) for kind in kinds)
            groups = [
                Context(kind.nodes, flow, mix, spread, fit, number)
                for number, (kind, spread) in enumerate(zip(kinds, spreads, strict=True), 1)
            ]
            healthy = client_demands(groups)
            demands.append(while_recovering(healthy, groups) if requirements.survive.io else healthy)
            rates.append(need.offered_ops_per_s(requirements.scenario.years) / (1 - requirements.allowance))
        loads = {key: load.busy_s for key, load in queueing.loads(demands, rates).items() if key.resource != DB_DRIVES}
        return [
            largest(load for key, load in loads.items() if key.group == number) * (_MARGIN / MAX_UTILISATION)
            for number in range(1, len(kinds) + 1)
        ]

    def pressure(self, part: Array | None, builds: Builds | None, drives: Array, nodes: Array) -> Array:
        """`[step, row]`, for rows of a `part` for the bays and of new `builds`, and a column of each one's counts.

        Until the bays are full, their drives only add weight.
        """
        requirements = self.start.requirements
        new = [_Kind.of(builds.nodes(1, requirements, None), None)] if builds else []
        kinds = [*self._old, *new]
        full = kinds if part is None else [*self._filled(part), *new]
        counts = [*self._in_each_rack.sum(axis=1), *[nodes] * len(new)]
        total = sum(count * kind.size_bytes for count, kind in zip(counts, kinds, strict=True))
        total = total + (0 if part is None else drives * requirements.tables.drives["size_bytes"][part])
        shares = self._by_rack(full, nodes, total) if self.racks else self._by_host(kinds, full, counts, total)

        def of(some: Sequence[_Kind]) -> Array:
            return largest(map(np.multiply, self._bytes_needed(some) if some else (), shares))

        pressure = np.where(nodes > 0, of(kinds), of(self._old)) if new else of(self._old)
        if part is None:
            return pressure
        return np.where((drives == drives.max()) & ((nodes > 0) | (not new)), of(full), pressure)

    def _by_host(
        self, kinds: Sequence[_Kind], full: Sequence[_Kind], counts: list[Array], total: Values
    ) -> list[Array]:
        """The least share of a byte in each kind of node. The loss that spares a kind's only nodes may be small."""
        down, lightest = self.start.requirements.survive.io, -largest(-kind.size_bytes for kind in kinds)
        lost = largest((count > 0) * kind.size_bytes for count, kind in zip(counts, kinds, strict=True)) * (down > 0)
        return [
            (count > 0) * self._share_per_byte(kind.size_bytes, lightest, total - lost * (count > down))
            for count, kind in zip(counts, full, strict=True)
        ]

    def _by_rack(self, full: Sequence[_Kind], nodes: Array, total: Values) -> list[Array]:
        """As `_by_host`, with each kind taken to stand in the heaviest rack. A new node goes to the lightest."""
        counts = self._in_each_rack
        racks, new_bytes = counts.shape[1], sum(kind.size_bytes for kind in full[len(counts) :])
        old = [sum(count * kind.size_bytes for count, kind in zip(own, full, strict=False)) for own in counts.T]
        heaviest = largest([*old, total / racks + new_bytes * (nodes > 0)])
        lightest = np.maximum(total - (racks - 1) * heaviest, 0)
        share = self._share_per_byte(heaviest, lightest, total - lightest * (self.start.requirements.survive.io > 0))
        return [share] * len(counts) + [share * (nodes > 0)] * (len(full) - len(counts))

    def _share_per_byte(self, domain_bytes: Values, lightest_bytes: Values, up_bytes: Values) -> Array:
        """The least of the load that each byte of a domain bears. CRUSH gives a heavy one less than its weight.

        Each of a PG's draws is among what the earlier ones left, and each of those took at least the lightest domain.
        The shortfall counts twice, as a node with less of the data also loses less of its time to recovery.
        """
        width, missed = max(protection.width for _, protection in self.loaded), np.ones(())
        domain_bytes, up_bytes = np.maximum(domain_bytes, 1), np.maximum(up_bytes, 1)
        for drawn in range(width):
            missed = missed * (1 - domain_bytes / np.maximum(up_bytes - drawn * lightest_bytes, domain_bytes))
        return np.minimum((1 - missed) * up_bytes / (width * domain_bytes), 1) ** 2 / up_bytes
