"""What one search remembers of the estimates: each workload's table of needs, and each node's weight."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sizing.capacity.arrays import Array
from sizing.planning import services
from sizing.planning.pools import helper_protection, helper_roles
from sizing.planning.requirements import Requirements
from sizing.planning.search import estimates
from sizing.planning.search.builds import Builds
from sizing.planning.search.compute_hosts import ComputeHosts, cheapest_hosts
from sizing.planning.search.prices import shared_total
from sizing.planning.search.shapes import Shapes
from sizing.spec.need import Need


class Estimator:
    """Remembers, for one search, each workload's table of needs.

    `totals` are the figures that the search bounds, and `shared` what each has in it whatever the nodes.
    """

    def __init__(self, requirements: Requirements, totals: Sequence[str]) -> None:
        self.requirements, self.totals = requirements, totals
        self.shared = np.array([[shared_total(requirements, name)] for name in totals])
        self._known: dict[tuple[object, ...], tuple[Array, Array]] = {}
        self._domains: dict[str, Array] = {}
        self._weights: dict[Builds | Shapes, Array] = {}

    def repriced(self, requirements: Requirements) -> "Estimator":
        """For requirements that differ only in prices, which change no table."""
        other = Estimator(requirements, self.totals)
        other._known, other._domains = self._known, self._domains
        return other

    def needs(
        self, builds: Builds, need: Need, *, on_flash: bool, dedicated: bool, loaded: bool, machines: bool
    ) -> tuple[Array, Array]:
        """A workload's table under each protection, and the least of each entry over them."""
        dedicated = dedicated and loaded and need.interface == "s3"
        machines = machines and loaded
        if (key := (builds, need.name, on_flash, dedicated, loaded, machines)) not in self._known:
            table = estimates.needs_of(
                self.requirements,
                builds,
                need,
                on_flash=on_flash,
                dedicated=dedicated,
                loaded=loaded,
                machines=machines,
            )
            self._known[key] = table, table.min(axis=0)
        return self._known[key]

    def domains(self, need: Need) -> Array:
        """The failure domains that a workload needs under each protection."""
        if need.name not in self._domains:
            requirements, tried = self.requirements, self.requirements.protections_for(need)
            pools = ([p, helper_protection(p)] if helper_roles(need.interface, p) else [p] for p in tried)
            healing = [max(map(requirements.domains_for, each)) + requirements.survive.heal for each in pools]
            self._domains[need.name] = np.maximum(healing, services.monitor_domains(requirements))
        return self._domains[need.name]

    def weights(self, nodes: Builds | Shapes) -> Array:
        """`[figure, year, row]`: the least that each node, or any of a shape, adds to the totals."""
        if nodes not in self._weights:
            if isinstance(nodes, Shapes):
                self._weights[nodes] = nodes.least(self.weights(nodes.kind))
            else:
                each = estimates.node_weights(self.requirements, nodes)
                self._weights[nodes] = np.array([each[name] for name in self.totals])
        return self._weights[nodes]

    @cached_property
    def compute_hosts(self) -> ComputeHosts | None:
        return cheapest_hosts(self.requirements)
