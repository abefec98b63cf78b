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
    """For the `loaded` workloads of a class whose failure domain is the host, at the end of the horizon."""

    start: StartingCluster
    device_class: str
    loaded: Sequence[tuple[Need, Protection]]

    @cached_property
    def _groups(self) -> list[NodeGroup]:
        staying = self.start.nodes_after(self.start.requirements.scenario.years)
        return [group for group in staying if self.device_class in group.classes]

    @cached_property
    def _old(self) -> list[_Kind]:
        return [_Kind.of(nodes_of(self.start.cluster, group), self.device_class) for group in self._groups]

    def _filled(self, part: Array) -> list[_Kind]:
        """The old nodes with a drive in every free bay."""
        tables, kinds = self.start.requirements.parts.listed, []
        for group, kind in zip(self._groups, self._old, strict=True):
            if bays := usable_bays(group, self.device_class):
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
        requirements, down = self.start.requirements, self.start.requirements.survive.io
        new = [_Kind.of(builds.nodes(1, requirements, None), None)] if builds else []
        kinds = [*self._old, *new]
        counts = [*(np.array(group.count) for group in self._groups), *[nodes] * len(new)]
        heaviest = kinds if part is None else [*self._filled(part), *new]
        total = sum(count * kind.size_bytes for count, kind in zip(counts, kinds, strict=True))
        total = total + (0 if part is None else drives * requirements.tables.drives["size_bytes"][part])
        lost = largest((count > 0) * kind.size_bytes for count, kind in zip(counts, kinds, strict=True)) * (down > 0)
        least, width = -largest(-kind.size_bytes for kind in kinds), max(each.width for _, each in self.loaded)
        shares = [
            (count > down) * _share_per_byte(kind.size_bytes, least, np.maximum(total - lost, 1), width)
            for count, kind in zip(counts, heaviest, strict=True)
        ]

        def of(some: Sequence[_Kind]) -> Array:
            return largest(map(np.multiply, self._bytes_needed(some) if some else (), shares))

        pressure = np.where(nodes > 0, of(kinds), of(self._old)) if new else of(self._old)
        if part is None:
            return pressure
        return np.where((drives == drives.max()) & ((nodes > 0) | (not new)), of(heaviest), pressure)


def _share_per_byte(host_bytes: Values, least_bytes: Values, total_bytes: Values, width: int) -> Array:
    """The least of the load that each byte of a host bears. CRUSH gives a heavy one less than its weight.

    Each of a PG's `width` draws is among what the earlier ones left, and each of those took at least the least host.
    The shortfall counts twice, as a host with less of the data also loses less of its time to recovery.
    """
    chance = host_bytes / np.maximum(total_bytes - least_bytes * (width - 1) / 2, host_bytes)
    of_its_weight = (1 - (1 - chance) ** width) * total_bytes / (width * host_bytes)
    return np.minimum(of_its_weight, 1) ** 2 / total_bytes
