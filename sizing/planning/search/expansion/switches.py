"""Whether new nodes go on the switches of a cluster that exists, or get their own."""

import numpy as np

from sizing.planning import practice
from sizing.planning.search.builds import PORTS_PER_NETWORK
from sizing.planning.starting_cluster import StartingCluster

_PORTS_IN_A_PAIR = 96


def _switch_ports(start: StartingCluster) -> tuple[float, int]:
    """The rate of the existing switches' ports, and how many more nodes they take.

    Each site is taken to have the fewest pairs of 48-port leaves that hold its nodes, as fast as the fastest of them.
    """
    links = [
        (g.count, [x for x in (g.network.public, g.network.cluster) if x]) for g in start.cluster.nodes if g.network
    ]
    rate = max((link.port_bytes_per_s for _, own in links for link in own), default=np.inf)
    each = max((sum(link.ports for link in own) for _, own in links), default=PORTS_PER_NETWORK)
    in_a_pair, nodes = (
        max(_PORTS_IN_A_PAIR // each, 1) * start.requirements.sites,
        sum(g.count for g in start.cluster.nodes),
    )
    return rate, -nodes % in_a_pair


def free_ports(start: StartingCluster) -> int:
    """The nodes that the existing switches still take."""
    return _switch_ports(start)[1]


def own_switches(start: StartingCluster, nodes: int) -> bool:
    """Unless the site says, new nodes get switches where the old ones have too few ports, or too slow ones."""
    site, (rate, room) = start.cluster.site, _switch_ports(start)
    too_slow = rate < min(practice.link_rates(start.requirements.scenario.limits))
    return site.buy_switches and ("buy_switches" in site.model_fields_set or nodes > room or too_slow)


def fastest_link(start: StartingCluster) -> float:
    """New nodes that may go on the existing switches have no faster ports than those."""
    told = "buy_switches" in start.cluster.site.model_fields_set
    return np.inf if told or own_switches(start, 1) else _switch_ports(start)[0]
