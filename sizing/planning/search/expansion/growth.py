"""What a device class is given year by year, and what the whole cluster then costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sizing.cost import costs, tables
from sizing.cost.existing_nodes import AddedDrives, AddedParts, ExistingNodes
from sizing.cost.servers import TYPICAL_LOAD
from sizing.planning.additions import Addition
from sizing.planning.search.builds import Builds
from sizing.planning.search.designs import Figures
from sizing.planning.search.expansion.switches import own_switches
from sizing.planning.search.prices import mirror_total
from sizing.planning.starting_cluster import StartingCluster
from sizing.spec.units.quantities import YEAR_S

NOTHING, DRIVES, NODES, BOTH = "nothing", "drives", "nodes", "drives and nodes"
KINDS = (DRIVES, NODES, BOTH)
MOST_NEW_NODES = 2000


@dataclass(frozen=True, eq=False)
class Growth:
    """One class's addition in each year. `builds` has the node that it buys, or a row for each that it might."""

    years: tuple[Addition, ...]
    builds: Builds | None = None

    @property
    def final(self) -> Addition:
        return self.years[-1]

    def pod(self, start: StartingCluster, position: int) -> int:
        return 1 + position * own_switches(start, self.final.nodes)


def existing_nodes(start: StartingCluster, growths: Sequence[Growth]) -> ExistingNodes:
    added, upgrades = [], []
    for growth in growths:
        if (final := growth.final).drive and final.drives and final.upgrades:
            added.append(AddedDrives(final.drive, tuple(year.drives for year in growth.years)))
            dimms, dbs = zip(*(year.upgrades_for(start.cluster.nodes) for year in growth.years), strict=True)
            upgrades += [AddedParts("dimms", final.upgrades.dimm.id, dimms)] * any(dimms)
            upgrades += [AddedParts("drives", str(db.part), dbs) for db in [final.upgrades.db] if db and any(dbs)]
    ends, retire = start.requirements.year_ends, start.requirements.scenario.retire
    running = {name: tuple(time_s > year * YEAR_S for year in range(len(ends))) for name, time_s in retire}
    return ExistingNodes(start.cluster.nodes, tuple(added), tuple(upgrades), running)


def totals(start: StartingCluster, growths: Sequence[Growth]) -> Figures:
    """Of the whole cluster and any mirror, with a row for each of the last growth's builds."""
    requirements, scenario, existing = start.requirements, start.requirements.scenario, existing_nodes(start, growths)
    groups = existing.servers(tables(requirements.catalog, scenario.site), scenario.ceph, start.cluster.site_names)
    for position, growth in enumerate(growths, 1):
        if growth.builds and growth.final.nodes:
            counts = np.array([[year.nodes] for year in growth.years])
            servers = growth.builds.servers(counts, requirements.parts.models, TYPICAL_LOAD, [TYPICAL_LOAD] * 3)
            runs_vms = any(need is requirements.host_need for need, _ in growth.final.holds) or bool(
                scenario.hyperconverged
            )
            groups.append(replace(servers, pod=growth.pod(start, position), runs_vms=runs_vms))
    loose = existing.lots(requirements.tables, scenario.site, len(groups[-1].shape))
    owned = costs(groups, requirements.tables, scenario.site, scenario.horizon_s, loose, sites=requirements.sites)
    nodes = sum(group.count for group in start.nodes_after(scenario.years)) + sum(each.final.nodes for each in growths)
    names = ("tco", "capex", "power_w", "racks")
    found = {name: np.atleast_1d(getattr(owned, name)) + mirror_total(requirements, name) for name in names}
    return found | {"nodes": np.array([nodes])}
