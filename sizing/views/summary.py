"""What to buy, what it costs, what sets its size, how sure that is, and what could go wrong."""

from collections.abc import Iterator

from sizing.planning import Assessment, Sizing
from sizing.planning.describe import describe_cluster
from sizing.spec.units import display
from sizing.views import blocks, mirror, orders, refresh, sites, virtual_machines, words
from sizing.views.blocks import NOTHING, Block, Bullets, Group, Text, Tile, Tiles
from sizing.views.decorators import Result, design_of, sizing_view, view

_SUMMED_UP = ("extrapolated:", "rests on estimates", "sized for capacity alone")


def answer(subject: Result) -> Block:
    """What to buy or, where nothing meets the scenario, why not and what to relax."""
    if design := design_of(subject):
        return blocks.answer(bought_by_budget(subject), _hardware(design), *promises(design))
    assert isinstance(subject, Sizing) and subject.infeasibility
    why = Text(f"No cluster meets this scenario. {subject.infeasibility.reason}", "error")
    remedies = subject.infeasibility.texts
    return Group(why, Bullets("What to relax", remedies) if remedies else NOTHING)


def promises(design: Assessment) -> list[str]:
    """What a headline says beside the hardware: what may be lost, a mesh, a mirror, and what retires."""
    mesh = "The hosts are cabled to each other, with no switch." * design.cluster.site.mesh
    own = (topic.promise(design.option) for topic in (virtual_machines, mirror, refresh)) if design.option else ()
    return list(filter(None, (sites.promise(design), mesh, *own)))


@sizing_view
def close_calls(sizing: Sizing) -> Block:
    """The sturdier or simpler options that the prices cannot tell from the cheapest."""
    calls = sizing.close_calls
    return Bullets("A close call" if len(calls) == 1 else "Close calls", calls) if calls else NOTHING


def bought_by_budget(result: Result) -> str:
    """What a goal reached. Empty where the scenario has none."""
    if not isinstance(result, Sizing) or (scenario := result.scenario).goal == "cheapest":
        return ""
    if scenario.goal == "capacity":
        bought = f"room for {display.format_bytes(sum(need.stored_bytes() for need in scenario.workloads))} today"
    else:
        bought = words.listed(words.rate(need, need.ops_per_s, 3) for need in scenario.workloads if need.ops_per_s)
    return f"The budget buys {bought}: {display.format_number(result.scale)} times the {scenario.goal} that was typed."


def _hardware(design: Assessment) -> str:
    if not (option := design.option):
        return f"{describe_cluster(design.cluster)}."
    if not option.cost.capex:
        return f"{option.summary}."
    replaces = " It replaces the cluster that exists." if option.expansion and not option.plan.existing else ""
    kinds = (orders.holding(option, 0) or "nothing").split("; ")
    gap = "\n" if kinds[1:] else " "  # Several kinds get a line each.
    now = f"Order now:{gap}{f';{gap}'.join(kinds)}.{replaces}"
    later = display.plural(len(option.cost.purchases) - 1, "later order")
    if option.plan.existing:
        return now + f"{gap}With {later}, the expansion is {option.summary}." * option.phased
    hosts = {"OSD node": option.nodes, "compute host": sum(each.count for each in option.cluster.compute)}
    at_last = words.listed(display.plural(count, noun) for noun, count in hosts.items() if count)
    grows = f" With {later}, it grows to {at_last}{option.at_the_end}."
    return f"{now}{gap}The design is {option.family}.{grows * option.phased}"


def usable_tile(design: Assessment) -> Tile:
    usable, raw = design.usable_bytes, design.capacity.raw_bytes
    remark = f"{display.format_bytes(usable, binary=True)}, of {display.format_bytes(raw)} raw"
    return f"Safely usable{design.at_the_end}", display.format_bytes(usable), remark


def power_tile(design: Assessment) -> Tile:
    if not design.priced:
        return "Power", "Unknown", "name or price the parts"
    racks = display.plural(design.cost.racks, "rack") + ", with the mirror" * bool(design.cost.clusters)
    return f"Power{design.at_the_end}", display.format_power(design.cost.power_w), f"in {racks}"


@view
def tiles(design: Assessment) -> Block:
    """The headline figures."""
    binding = f"set by {words.binding(design.option.binding)}" if design.option else ""
    shown = [(f"OSD nodes{design.at_the_end}", words.whole(design.nodes), binding), usable_tile(design)]
    if design.priced:
        cost, per_tb = design.cost, design.unit_costs.per_usable_tb_month
        in_all = f"of {design.money(cost.capex)} in all" if len(cost.purchases) > 1 else "the only order"
        per_month = f"{design.money(per_tb)} a usable TB-month" if per_tb else ""
        shown += [
            ("To buy now", design.money(cost.purchases[0].cost), in_all),
            (f"TCO over {display.format_duration(design.cluster.horizon_s)}", design.money(cost.tco), per_month),
            power_tile(design),
        ]
    return Tiles(shown)


def _missed_at_the_slow_end(design: Assessment) -> Iterator[str]:
    """For each workload, the first state in which the slow end of the range misses its load or a limit on latency."""
    states = [(f"with all nodes up{design.at_the_end}", design.healthy)]
    if design.option:
        states += [(f"with {design.down}{design.at_the_end}", design.degraded)]
        states += [(f"with a site lost{design.at_the_end}", design.without_a_site)]
        states += [(f"with {design.down} on the first order", design.degraded_first_order)]
    missed: dict[str, str] = {}
    for state, forecasts in states:
        for forecast in forecasts:
            workload, mean = design.workload(forecast), forecast.mean_latency_s
            latencies = {"mean": mean.mid, **(forecast.tail_latency_s or {})}
            broken = [
                f"{display.format_duration(limit_s, 3)} ({name})"
                for name, limit_s in (workload.latency.limits_s if workload.latency else {}).items()
                if name in latencies and latencies[name] * mean.high / mean.mid > limit_s
            ]
            if forecast.iops.low < 0.99 * workload.ops_per_s:
                missed.setdefault(
                    forecast.name, f"does not reach its {words.rate(workload, workload.ops_per_s, 3)} {state}"
                )
            elif broken:
                missed.setdefault(forecast.name, f"breaks its latency limit of {words.listed(broken)} {state}")
    return (f"At the slow end, '{name}' {what}." for name, what in missed.items())


def price_basis(design: Assessment) -> str:
    """The three shares of the cost to own, as a sentence."""
    quoted, public, estimated = (words.percent(design.cost.shares[each]) for each in ("quoted", "public", "estimated"))
    bought = float(design.cost.costs.capex_share("quoted"))
    basis = f"{words.percent(bought)} of the purchases are at quoted prices." if bought else "No price is quoted."
    return f"{basis} Of the cost to own, {quoted} is quoted or given, {public} is public, and {estimated} is estimated."


@view
def confidence(design: Assessment) -> Block:
    """How far the capacity, the speed and the cost can be trusted."""
    items = ["Capacity and failures follow from Ceph's placement rules."]
    if forecasts := design.healthy:
        slow, fast = max(each.scatter.below for each in forecasts), max(each.scatter.above for each in forecasts)
        beyond = any(text.startswith("extrapolated") for each in forecasts for text in each.warnings)
        gaps = " This cluster lies partly outside what has been measured." if beyond else ""
        items.append(
            f"Speed is predicted, not measured: eight in ten such clusters are expected to reach {1 / slow:.1f} to "
            f"{fast:.1f} times the figure.{gaps}"
        )
        items += _missed_at_the_slow_end(design)
    if design.priced and design.cost.capex:
        items.append(price_basis(design))
    return Bullets("How sure this is", items)


def risks(subject: Result, most: int | None = None) -> Block:
    """The warnings, or only the first few. Those that the need or `confidence` sums up come last."""
    warnings = sorted(subject.warnings, key=lambda text: any(each in text for each in _SUMMED_UP))
    more = len(warnings[most:]) if most else 0
    title = f"Main risks, of {len(warnings)}" if more else "Risks and warnings"
    return Bullets(title, warnings[:most], "warning") if warnings else NOTHING
