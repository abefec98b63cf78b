"""What sets the node count, what binds next, and how busy the CPUs, drives and links are."""

from collections.abc import Sequence
from functools import partial

from sizing.performance import Flow, Forecast, traffic
from sizing.planning import Assessment, Option
from sizing.planning.constraints.load import MAX_UTILISATION
from sizing.planning.describe import describe_node
from sizing.planning.option import TierCounts
from sizing.spec.units import display
from sizing.views import blocks, chart, theme, words
from sizing.views.blocks import NOTHING, Block, Group, Table, Text
from sizing.views.decorators import load_view, option_view, view

_MOST_BARS = 12
_MOST_CHARTS = 6


def busy_shares(forecasts: Sequence[Forecast]) -> dict[str, float]:
    """Each resource at its busiest, the busiest first."""
    names = dict.fromkeys(name for each in forecasts for name in each.utilisation)
    shares = {name: max(each.utilisation.get(name, 0) for each in forecasts) for name in names}
    return dict(sorted(shares.items(), key=lambda item: (-round(item[1], 6), item[0])))


def _causes(needed: TierCounts) -> str:
    most = next(iter(needed.telling.values()))
    return words.listed(words.resource(name) for name, count in needed.telling.items() if count == most)


def set_by(option: Option) -> str:
    """What sets the node count. In a cluster of one tier, that is every constraint that takes as many."""
    return _causes(option.needed[0]) if len(option.needed) == 1 else words.binding(option.binding)


def _binding(needed: TierCounts) -> str:
    (_, most), *rest = needed.telling.items()
    causes = _causes(needed)
    where = f" in the {needed.tier}" if needed.tier else ""
    sentence = f"The count of {display.plural(needed.nodes, 'node')}{where} is set by {causes}."
    following = next(((name, count) for name, count in rest if count < most), None)
    if following and not needed.tier:
        sentence += f" Next in line: {words.resource(following[0])}, which alone would take {following[1]}."
    return sentence


def _busiest(design: Assessment) -> str:
    if not design.healthy:
        return "No load is stated, so speed plays no part."
    if not design.together:
        limits = dict.fromkeys(words.resource(each.bottleneck) for each in design.healthy)
        return f"With each workload running alone, the limit is set by {words.listed(limits)}."
    name, share = next(iter(busy_shares(design.degraded or design.healthy).items()))
    if not design.degraded:
        return f"The highest load is on the {words.resource(name)}, at {words.percent(share)}."
    healthy = words.percent(busy_shares(design.healthy).get(name, 0))
    degraded = f"{words.percent(share)} with {design.down}"
    return f"The highest load is on the {words.resource(name)}: {healthy} healthy, and {degraded}."


@view
def answer(design: Assessment) -> Block:
    return blocks.answer(*map(_binding, design.option.needed if design.option else ()), _busiest(design))


@view
def busiest(design: Assessment) -> Block:
    """The part of `answer` that is about the load."""
    return blocks.answer(_busiest(design))


@option_view
def nodes(option: Option) -> Block:
    """The nodes that each constraint alone would take. Those that the chart has no room for are listed under it."""
    most = _MOST_BARS // len(option.needed) or 1
    shown, rest = [], []
    for each in option.needed:
        telling = [(words.resource(name), count) for name, count in each.telling.items()]
        for name, count in telling[:most]:
            row = each.named(name) if each.tier else words.capital(name)
            shown.append((row, count, count == max(each.counts.values())))
        if left_out := ", ".join(f"{name} {count:,}" for name, count in telling[most:]):
            rest.append(f"Not drawn{f' for the {each.tier}' * bool(each.tier)}: {left_out}.")
    if len(shown) < 2:
        return NOTHING
    rows, counts, _ = zip(*shown, strict=True)
    colours = [theme.BLUE if binds else theme.PALE for *_, binds in shown]
    labels = [f"{count:,} (binds)" if binds else f"{count:,}" for _, count, binds in shown]
    bars = chart.bars("", counts, labels, colours)
    drawn = chart.bar_chart("Nodes that each constraint alone would take", rows, [bars], "OSD nodes")
    if max(counts) < _MOST_BARS:
        drawn.layout["xaxis"]["dtick"] = 1  # There is no half node.
    return Group(drawn, Text(" ".join(rest), "note")) if rest else drawn


def _utilisation(title: str, states: dict[str, dict[str, float]], limit: float | None) -> Block:
    names = list(dict.fromkeys(name for shares in reversed(states.values()) for name in shares))[:_MOST_BARS]
    series = []
    for at, (state, shares) in enumerate(states.items()):
        busy = [shares.get(name, 0) for name in names]
        series.append(
            chart.bars(state, [100 * each for each in busy], list(map(words.percent, busy)), chart.colour(at))
        )
    rows = [words.capital(words.resource(name)) for name in names]
    shapes = [chart.beyond(100 * limit, f"Past the limit of {words.percent(limit)}")] if limit else []
    return chart.bar_chart(title, rows, series, "Busy (% of what clients can get)", shapes=shapes, reach=100)


@load_view
def utilisation(design: Assessment) -> Block:
    """How busy each resource is, healthy and degraded. Workloads that run alone get a chart each."""
    if design.together:
        states = {state: busy_shares(forecasts) for state, forecasts in design.states.items()}
        shown = [_utilisation("How busy each resource is", states, MAX_UTILISATION if design.option else None)]
    else:
        shown = [
            _utilisation(
                f"How busy each resource is under '{forecast.name}' alone",
                {state: forecasts[at].utilisation for state, forecasts in design.states.items()},
                None,
            )
            for at, forecast in enumerate(design.healthy[:_MOST_CHARTS])
        ]
    note = Text(f"With {design.down}, recovery takes its share first, and clients get what is left.", "note")
    return Group(*shown, note if design.degraded else NOTHING)


@view
def hardware(design: Assessment) -> Block:
    """Each kind of node, with the ratios that architects check."""
    columns = {"Nodes": words.whole, "Each with": None, "OSDs": words.whole}
    ratios = {
        "Cores per OSD": partial(display.format_number, digits=2),
        "Memory per OSD": partial(display.format_bytes, digits=2, binary=True),
    }
    rows: list[list[object]] = []
    mirror = design.option.mirror if design.option else None
    groups = [("", each) for each in design.cluster.nodes]
    groups += [("For the mirror: ", each) for each in (mirror.cluster.nodes if mirror else ())]
    for whose, group in groups:
        osds = sum(drives.count * drives.osds for drives in group.drives)
        cores = group.cores and (group.cores - group.reserved.cores) / osds
        memory = group.memory_bytes and (group.memory_bytes - group.reserved.memory_bytes) / osds
        rows.append([group.count, whose + describe_node(group), osds, cores, memory])
    rows += [[each.count, f"For compute: {describe_node(each)}", None, None, None] for each in design.cluster.compute]
    note = "The ratios leave out what is kept for virtual machines." * any(each.reserved.cores for _, each in groups)
    return Table("The nodes", columns | ratios, rows, note)


@load_view
def network(design: Assessment) -> Block:
    """The bytes that each workload puts on the links and the drives, over the whole healthy cluster."""
    names = ["With clients", "Between OSDs", "Read from drives", "Written to drives"]
    rows = []
    for forecast in design.healthy:
        workload = design.workload(forecast)
        pool = design.capacity.pool(design.cluster.pool_of(workload).name)
        flow = Flow(workload, pool.layout.pool.protection, stripe_unit_bytes=pool.layout.pool.stripe_unit_bytes)
        moved = traffic(flow, design.cluster.ceph, bool(pool.layout.hdd_share))
        factors = (1, moved.cluster_network, moved.drive_reads, moved.drive_writes)
        rows.append([f"{forecast.name} ({pool.protection})", *(forecast.bytes_per_s.mid * each for each in factors)])
    separate = any(group.network and group.network.cluster for group in design.cluster.nodes)
    path = "has a network of its own" if separate else "shares the clients' links"
    note = f"Traffic between OSDs {path}. Drive writes include the write-ahead log."
    columns = {"Workload": None} | dict.fromkeys(names, partial(display.format_throughput, digits=2))
    return Table("Traffic in the whole cluster", columns, rows, note)


@view
def wear(design: Assessment) -> Block:
    """How long SSDs last, and how much of their yearly rating HDDs use."""
    rows = [
        [
            words.capital(words.resource(worn.drives)),
            float(worn.written_bytes_per_year),
            _life(float(worn.life_years))
            if worn.life_years is not None
            else f"{words.percent(float(worn.workload_share or 0))} of the yearly workload rating",
        ]
        for worn in design.wear
        if worn.written_bytes_per_year or worn.life_years is None or not design.ranks
    ]
    columns = {
        "Drives": None,
        "Written to each in a year": lambda size: display.format_bytes(size, 2),
        "Endurance": None,
    }
    note = f"At a mean load of {words.percent(design.cluster.site.mean_load)} of what is asked (site.mean_load)."
    note += " The writes of a file system's metadata are not counted." * bool(design.ranks)
    return Table("Drive wear", columns, rows, note) if rows else NOTHING


def _life(years: float) -> str:
    return "lasts over 20 years" if years > 20 else f"lasts {display.format_number(years, 2)} years"
