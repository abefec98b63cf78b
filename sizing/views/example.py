"""The worked example of a notebook: one workload on equal nodes, with the model's inputs as numbers and tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from typing import Any, Literal

import pandas as pd

from sizing.capacity import PoolCapacity
from sizing.performance import Coefficients, Flow, Forecast, Nodes, Recovery, nodes_of, queueing
from sizing.performance.demands import drives, gateways, network, osd
from sizing.performance.demands.context import Context
from sizing.performance.extrapolation import calibration_for
from sizing.performance.loading import add_node_work, contention, even_context, recovery_shares
from sizing.performance.queueing import Demand, Demands, Station
from sizing.planning import Assessment, Sizing
from sizing.planning.constraints import small_io
from sizing.planning.describe import describe_node
from sizing.planning.option import Option
from sizing.planning.plan import Plan
from sizing.planning.tier import ClusterTier
from sizing.spec.cluster import Cluster, Workload
from sizing.spec.hardware import NodeGroup
from sizing.spec.protection import Protection
from sizing.spec.units import display
from sizing.views import notebook, words
from sizing.views.blocks import Block, Text
from sizing.views.example_drives import drive_jobs

Subject = Literal["capacity", "load", "s3"]
_STAND_INS = {"capacity": "databases", "load": "databases", "s3": "s3-data-lake"}
_LACKS = {"capacity": "cluster", "load": "cluster under a load", "s3": "cluster under an S3 load"}
_MADE_PLAIN = (
    "The formulas are for equal nodes under Ceph's usual rule. This cluster differs, so the working takes a plain one "
    "of its newest nodes, and its figures differ from the answer above."
)
_IN_ONE_PLACE = (
    "These formulas do not apply across sites, where each site keeps its own room to heal and its own spare hosts. The "
    "working takes the same nodes in one place, so its figures differ from the answer above."
)
_OWN = (osd.CPU, osd.OSD_THREADS, network.PUBLIC, network.CLUSTER, network.NETWORK_STACK)
CPU_COSTS = {each.name: each.metadata["meaning"] for each in fields(Coefficients) if each.name.startswith("cpu_")}


def _holders(cluster: Cluster, workload: Workload) -> list[NodeGroup]:
    return [group for group in cluster.nodes if cluster.pool_of(workload).device_class in (None, *group.classes)]


@dataclass(frozen=True, eq=False)
class Example(Block):
    """`design` is at the end of the horizon. Its loads run with `down` failure domains lost, unless `all_up`.

    `small_io_bytes` is the safe space that the rule on small I/O asks for the workload. `first` is the design with only
    its first order, where a later one follows.
    """

    design: Assessment
    workload: Workload
    remarks: tuple[str, ...]
    all_up: bool = False
    small_io_bytes: float = 0.0
    first: Assessment | None = None

    def html(self) -> str:
        about = f"Worked for '{self.workload.name}' on {self.scheme}, on {display.plural(self.count, 'node')} of "
        text = " ".join([*self.remarks, f"{about}{describe_node(self.group)}, at the end of the horizon."])
        return Text(text, "warning" if self.remarks else "note").html()

    @property
    def cluster(self) -> Cluster:
        return self.design.cluster

    @property
    def pool(self) -> PoolCapacity:
        return self.design.capacity.pool(self.cluster.pool_of(self.workload).name)

    @property
    def scheme(self) -> Protection:
        return self.pool.layout.pool.protection

    @property
    def group(self) -> NodeGroup:
        return _holders(self.cluster, self.workload)[0]

    @property
    def count(self) -> int:
        return sum(group.count for group in _holders(self.cluster, self.workload))

    @property
    def node(self) -> Nodes:
        return nodes_of(self.cluster, self.group)

    @property
    def drives(self) -> int:
        """The pool's drives in one node."""
        device_class = self.pool.layout.pool.device_class
        return sum(each.count for each in self.group.drives if device_class in (None, each.crush_class))

    def stored(self) -> pd.DataFrame:
        """The pools that hold data on the same drives: their bytes, and the raw bytes that each of those takes."""
        sharing = self.design.capacity.sharing(self.pool.layout.pool.device_class)
        rows = {each.name: (each.stored_bytes, each.layout.raw_per_user_byte) for each in sharing if each.stored_bytes}
        return pd.DataFrame(list(rows.values()), list(rows), ["bytes", "raw_per_byte"], dtype=float)

    @property
    def rebuild(self) -> Recovery | None:
        """After the loss of one failure domain. None where the pool does not heal, or holds nothing."""
        lost = (self.pool.failure_domain, 1)
        outages = self.design.outages(self.pool.name) if self.pool.stored_bytes else ()
        return next((each.recovery for each in outages if (each.loss.kind, each.loss.count) == lost), None)

    @property
    def coefficients(self) -> Coefficients:
        return calibration_for(self.cluster, self.pool.layout.pool, self.design.calibration)[0].coefficients

    @property
    def down(self) -> int:
        return self.design.lost_domains if self.design.degraded and not self.all_up else 0

    @property
    def healthy(self) -> "Example":
        return replace(self, all_up=True)

    @property
    def first_order(self) -> "Example":
        """Just before the second order, or at the end where there is none."""
        if self.first is None:
            return self
        workload = next(each for each in self.first.cluster.workloads if each.name == self.workload.name)
        return replace(self, design=self.first, workload=workload, first=None)

    @property
    def nodes_down(self) -> int:
        """Of the workload's nodes, with `down` failure domains lost."""
        return self.count - round(float(self._own.spread.nodes))

    @property
    def forecasts(self) -> list[Forecast]:
        return self.design.degraded if self.down else self.design.healthy

    @property
    def forecast(self) -> Forecast:
        return next(each for each in self.forecasts if each.name == self.workload.name)

    @cached_property
    def _stations(self) -> dict[Station, Demand]:
        return queueing.loads([each.demands for each in self.forecasts], [each.iops.mid for each in self.forecasts])

    @cached_property
    def _contexts(self) -> dict[str, list[Context]]:
        return {each.name: each.placed.contexts(self.coefficients) for each in self.forecasts}

    @cached_property
    def _own(self) -> Context:
        return next(at for at in self._contexts[self.workload.name] if at.spread.data)

    def _here(self) -> list[tuple[Forecast, Context]]:
        """The workloads that these nodes serve, if only with an index."""
        return [
            (each, at) for each in self.forecasts for at in self._contexts[each.name] if at.group == self._own.group
        ]

    def _slowing(self, forecast: Forecast, at: Context, station: Station) -> dict[str, float]:
        add_node_work(own := Demands(), at)
        recovery = recovery_shares(self._contexts[forecast.name]).get(station, 0.0) if self.down else 0.0
        figures = {"nodes_up": at.spread.count, "contention": contention(own), "recovery": recovery}
        return {"ops_per_s": forecast.iops.mid} | {name: float(value) for name, value in figures.items()}

    @property
    def cpu_busy(self) -> float:
        """What the model gives for these nodes."""
        return float(self._stations[Station(osd.CPU, "", self._own.group)].worst_s)

    def cpu_counts(self) -> pd.DataFrame:
        """For each workload's mean operation, how often it pays each of the `CPU_COSTS` on these nodes."""
        columns = {}
        for forecast, at in self._here():
            counts = {name: float(at.weight * _paid(at, name)) for name in CPU_COSTS}
            updates = _index_writes(at) * sum(at.spread.index.values()) * at.spread.count
            counts["cpu_write_s"] += float(updates)
            columns[forecast.name] = counts
        return pd.DataFrame(columns)

    def cpu_loads(self) -> pd.DataFrame:
        """For each workload its rate, the core time of gateways and clients on these nodes, and what slows the CPU."""
        rows = {
            forecast.name: self._slowing(forecast, at, Station(osd.CPU, "", at.group))
            | {"guests_s": float(gateways.guest_core_s(at) * at.spread.count / at.spread.nodes)}
            for forecast, at in self._here()
        }
        return pd.DataFrame(rows).T

    def core_s(self, scheme: Protection, io_bytes: int, reads: float) -> float:
        """The reference core-seconds on the OSDs of one operation like the workload's, with another size and mix."""
        flow = Flow(self.workload.model_copy(update={"io_size": io_bytes, "reads": reads}), scheme)
        at = even_context(self.node, flow, self.coefficients)
        return float(at.mean(lambda work: osd.core_s(at, work)) + _index_writes(at) * at.c.cpu_write_s)

    @cached_property
    def link(self) -> Station:
        """The busiest direction of the busiest link of these nodes."""
        names = (network.PUBLIC, network.CLUSTER)
        links = [each for each in self._stations if each.resource in names and each.group == self._own.group]
        return max(links, key=lambda each: round(float(self._stations[each].worst_s), 9))

    @property
    def link_bytes_per_s(self) -> float:
        node = self.node
        return float(node.public_bytes_per_s if self.link.resource == network.PUBLIC else node.cluster_bytes_per_s)

    @property
    def link_busy(self) -> float:
        return float(self._stations[self.link].worst_s)

    def link_loads(self) -> pd.DataFrame:
        """For each workload, the bytes of an operation through one node's `link`, and what slows it.

        `bytes` is the mean node's, with headers and gateways, and `uneven_bytes` what the busiest node has on top.
        """
        rows, payload = {}, self.link_bytes_per_s * float(self.coefficients.link_efficiency)
        for forecast, at in self._here():
            add_node_work(own := Demands(), at)
            if demand := own.stations.get(self.link):
                moved = {"bytes": demand.busy_s, "uneven_bytes": demand.worst_s - demand.busy_s}
                rows[forecast.name] = {name: float(time_s * payload) for name, time_s in moved.items()}
                rows[forecast.name] |= self._slowing(forecast, at, self.link)
        return pd.DataFrame(rows).T

    @cached_property
    def _drives(self) -> Station:
        position = next(iter(self._own.spread.data))
        own = (each for each in self._stations if (each.part, each.group) == (position, self._own.group))
        return next(each for each in own if each.resource.endswith(drives.DRIVES))

    @property
    def drives_busy(self) -> float:
        return float(self._stations[self._drives].busy_s)

    def drive_jobs(self) -> pd.DataFrame:
        """By workload and job, what the pool's drives do for one client operation."""
        found = ((each.name, job) for each, at in self._here() for job in drive_jobs(at, self._drives))
        return pd.DataFrame({(workload, name): terms for workload, (name, terms) in found}).T

    def drive_loads(self) -> pd.DataFrame:
        """For each workload its rate, and what slows the drives."""
        return pd.DataFrame({each.name: self._slowing(each, at, self._drives) for each, at in self._here()}).T

    def resources(self) -> pd.Series:
        """How busy each resource of these nodes is, at its busiest member."""
        here = {key: load for key, load in self._stations.items() if key.group == self._own.group}
        busy = queueing.utilisation(here)
        named = {
            words.capital(words.resource(name)): float(share)
            for name, share in busy.items()
            if name in _OWN or name.endswith(drives.DRIVES)
        }
        return pd.Series(named).sort_values(ascending=False)

    def idle_parts(self) -> pd.Series:
        """The seconds that an operation spends in each place on an idle cluster, in a lab."""
        groups = self._contexts[self.workload.name]

        def idle_s(add: Callable[[Demands, Context], None], among: Sequence[Context] = groups) -> float:
            total = Demands()
            for at in among:
                add(total, at)
            return float(total.idle_s)

        parts = {
            "The OSDs' software": idle_s(partial(osd.add_software_work, guest_core_s=0.0)),
            "Drives": idle_s(drives.add_drive_work),
            "The network": idle_s(network.add_link_work),
            "The gateway": idle_s(gateways.add_gateway_work, groups[: self.workload.interface == "s3"]),
        }
        return pd.Series({name: time_s for name, time_s in parts.items() if time_s})

    def queues(self) -> pd.DataFrame:
        """Each queue that the workload waits in, under all the workloads."""
        rows = []
        for station, demand in self.forecast.demands.stations.items():
            load, way = self._stations[station], f", {station.part}" * (station.part in ("in", "out"))
            figures = (demand.visits, load.backlog_s2 * 1e3, load.busy_s, load.worst_s)
            rows.append([words.capital(words.resource(station.resource)) + way, *map(float, figures)])
        return pd.DataFrame(rows, columns=["Queue", "visits", "backlog_ms", "busy", "busiest"]).set_index("Queue")

    def gateway_loads(self) -> pd.DataFrame:
        """The S3 workloads that share the workload's gateways."""
        rows = {
            each.name: {"ops_per_s": each.iops.mid, "reads": load.reads, "object_bytes": load.io_size_bytes}
            for each in self.forecasts
            if self._gateway in each.demands.stations and (load := self.design.workload(each))
        }
        return pd.DataFrame(rows).T

    @property
    def _gateway(self) -> Station:
        return next(each for each in self.forecast.demands.stations if each.resource == gateways.GATEWAY_CPU)

    @property
    def gateway_busy(self) -> float:
        return float(self._stations[self._gateway].worst_s)

    def gateways(self) -> tuple[float, float, float]:
        """The daemons that are up, the cores of a daemon's host, and the slowness of those cores."""
        own = self._own.nodes.gateways
        assert own
        daemons = own.count * (self._own.spread.nodes if own.colocated else 1)
        return float(daemons), float(own.cores), float(gateways.gateway_slowness(self._own))


def _index_writes(at: Context) -> Any:
    """An operation's updates of a bucket index, as so many writes of a tuned OSD."""
    return at.mean(lambda work: work.index_writes) * at.untuned(at.c.untuned_cost)


def _paid(at: Context, cost: str) -> Any:
    """Core time is linear in its costs, so with one of them at 1 and the rest at 0 it counts that one."""
    unit = replace(at, c=replace(at.c, **{name: float(name == cost) for name in CPU_COSTS}))
    return unit.mean(lambda work: osd.core_s(unit, work))


def _is_recent(cluster: Cluster) -> bool:
    """Older releases and FileStore pay costs that the working leaves out."""
    return cluster.ceph.since("nautilus") and not cluster.ceph.filestore


def _is_plain(design: Assessment, workload: Workload) -> bool:
    cluster = design.cluster
    layout = design.capacity.pool(cluster.pool_of(workload).name).layout
    kinds = {replace(nodes_of(cluster, group), count=1) for group in _holders(cluster, workload)}
    served = workload.interface != "s3" or cluster.gateways_of(layout.pool)
    simple = layout.rule.pieces_per_domain == 1 and not layout.pool.pg_num and _is_recent(cluster)
    return bool(len(kinds) == 1 and layout.is_even and simple and served)


def _made_plain(cluster: Cluster, workload: Workload) -> Cluster:
    """The workload alone, on as many nodes of the newest kind, with hosts as the failure domains."""
    holders, pool = _holders(cluster, workload), cluster.pool_of(workload)
    drives = next(each for each in holders[-1].drives if pool.device_class in (None, each.crush_class))
    count = max(sum(group.count for group in holders), pool.protection.width + 1)
    node = {
        key: value for key, value in holders[-1].to_dict().items() if key in ("cpu", "memory", "network", "db_drives")
    }
    kept = ("name", "protection", "object_size", "compression", "stored")
    keys = {
        "nodes": [node | {"count": count, "drives": [drives.to_dict()]}],
        "pools": [{key: value for key, value in pool.to_dict().items() if key in kept}],
        "survive": cluster.survive,
        "gateways": {"per_node": 1} if workload.interface == "s3" else None,
    }
    plain = Cluster.model_validate(keys | ({"ceph": cluster.ceph} if _is_recent(cluster) else {}))
    return plain.model_copy(update={"workloads": (workload,)})


def worked(result: Sizing, workload: str | None = None, subject: Subject = "capacity") -> Example:
    """The named workload of the recommendation, or the first that shows the subject. Failing that, a shipped one's."""
    loads = result.options[0].cluster.workloads if result.feasible else ()
    fitting = [w for w in loads if subject == "capacity" or (w.ops_per_s and subject in ("load", w.interface))]
    if not fitting:
        other = worked(notebook.size_scenario(notebook.example_path(_STAND_INS[subject])), None, subject)
        remark = f"The scenario has no {_LACKS[subject]}, so the working uses the example '{_STAND_INS[subject]}'."
        return replace(other, remarks=(remark,))
    option, chosen = result.options[0], next((w for w in fitting if w.name == str(workload)), fitting[0])
    cluster, remarks = option.cluster, []
    if not _is_plain(option, chosen) or (subject == "capacity" and cluster.sites):
        cluster = _made_plain(cluster, chosen)
        remarks.append(_IN_ONE_PLACE if option.cluster.sites else _MADE_PLAIN)
    if option.cluster.sites:
        remarks.append("Notebook 12 works out the loss of a site, the link between the sites and its round trip.")
    if option.mirror:
        remarks.append("The working is for the source. Notebook 13 works out the mirror.")

    if any(load.deletes_bytes_per_s for load in cluster.workloads) and subject != "capacity":
        remarks.append("The working leaves out the deletes, so its loads are lower than those of the answer above.")

    def fit(load: Workload) -> object:
        return calibration_for(cluster, cluster.pool_of(load), option.calibration)[0]

    def assessed(own: Cluster) -> Assessment:
        steady = {"in_flight": None, "deletes_bytes_per_s": None}
        running = (w.model_copy(update=steady) for w in own.workloads if w.ops_per_s and fit(w) is fit(chosen))
        plan = Plan.of(own.model_copy(update={"workloads": tuple(running)}))
        return Assessment(plan, option.calibration, together=True, allowance=option.allowance)

    first = assessed(option.plan.first_order) if option.phased and cluster is option.cluster else None
    return Example(assessed(cluster), chosen, (*remarks,), small_io_bytes=_small_io_bytes(option, chosen), first=first)


def _small_io_bytes(option: Option, workload: Workload) -> float:
    tier = ClusterTier(option.requirements, option.cluster, option.requirements.scenario.years)
    return sum(float(size_bytes) for pool, size_bytes in small_io.spread(tier) if pool.name == workload.pool)
