"""The first page of a report: what to order now, what it costs, and what could go wrong."""

from sizing.planning import Option, Sizing
from sizing.planning.describe import describe_cluster
from sizing.planning.search.expansion.ways import ExpansionSearch
from sizing.reports import buyer
from sizing.spec.need import Need
from sizing.spec.units import display
from sizing.spec.units.quantities import DAY_S
from sizing.views import summary, virtual_machines, words
from sizing.views.blocks import NOTHING, Block, Bullets, Group, Heading, Style, Text, Tiles

_MOST_NEEDS = _MOST_RISKS = 4
_KINDS = {"rbd": "block storage", "s3": "S3 objects", "cephfs": "files", "rados": "RADOS objects"}


def title(answer: Sizing) -> Block:
    customer = answer.scenario.report.customer
    about = "Ceph sizing and costs" + (f" for {customer}" if customer not in (None, answer.scenario.name) else "")
    return Group(Style(), Heading(answer.scenario.name, 1), Text(about, "note"))


def _need(need: Need, years: float) -> str:
    text = f"{need.name}: {display.format_bytes(need.stored_bytes())} of {_KINDS[need.interface]}"
    if need.growth:
        at_last = display.format_bytes(need.stored_bytes(years))
        text += f", growing {display.format_percent(need.growth)} a year to {at_last}"
    if need.ops_per_s:
        text += f", at {words.rate(need, need.ops_per_s, 3)}"
    if need.interface == "cephfs" and need.objects:
        text += f", in {display.format_count(need.objects)} files"
    if need.metadata_ops:
        text += f", with {display.format_count(need.metadata_ops)} metadata operations a second"
    if need.deletes_bytes_per_s:
        text += f", deleting {display.format_bytes(need.deletes_bytes_per_s * DAY_S)} a day"
    text += ", with a copy in a second cluster" * bool(need.mirror)
    limits = need.latency.limits_s if need.latency else {}
    within = [f"a {name} latency of {display.format_duration(limit_s, 3)}" for name, limit_s in limits.items()]
    return f"{text}, within {words.listed(within)}." if within else f"{text}."


def need(answer: Sizing) -> Block:
    """The scenario in a few lines."""
    scenario, survive = answer.scenario, answer.requirements.survive
    largest = sorted(scenario.workloads, key=lambda each: -each.stored_bytes())
    items = [_need(each, scenario.years) for each in largest[:_MOST_NEEDS]]
    if rest := largest[_MOST_NEEDS:]:
        stored = display.format_bytes(sum(each.stored_bytes() for each in rest))
        items.append(f"{stored} in {display.plural(len(rest), 'smaller workload')}.")
    if scenario.virtual_machines:
        items.append(f"{virtual_machines.asked(scenario.virtual_machines)}.")
    data, io, heal = (display.plural(count, scenario.failure_domain) for _, count in survive)
    room = f"room to heal after losing {heal}" if survive.heal else "no room kept to heal"
    site = f" Service also with one of {scenario.sites.count} sites lost." if scenario.sites else ""
    items.append(f"No data lost with {data} down, service with {io} down, and {room}.{site}")
    if isinstance(answer.search, ExpansionSearch):
        start = answer.search.start.cluster
        stored = display.format_bytes(sum(pool.stored_bytes or 0 for pool in start.pools if pool.role == "data"))
        bays = display.plural(sum(group.count * group.free_bays for group in start.nodes), "free bay")
        items.append(
            f"It starts from a cluster that is paid for: {describe_cluster(start)}, with {bays} and {stored} stored."
        )
    items += [f"'{name}' must be gone within {display.format_duration(time_s, 3)}." for name, time_s in scenario.retire]
    what = "The need" if scenario.goal == "cheapest" else "What the budget buys"
    return Bullets(f"{what}, over {display.format_duration(scenario.horizon_s, 3)}", items)


def _cost_range(answer: Sizing, option: Option) -> str:
    assert answer.sensitivity, "every feasible answer has one"
    spread = answer.sensitivity.tco_range
    return f"{option.money(spread.low)} to {option.money(spread.high)}, eight times in ten"


def costs(answer: Sizing) -> Block:
    """The first order, all the orders, and the cost to own with its range."""
    if not answer.feasible:
        return NOTHING
    option = answer.options[0]
    cost, horizon = option.cost, display.format_duration(option.cluster.horizon_s, 3)
    tiles = [("To buy now", option.money(cost.purchases[0].cost), "the first order" if cost.purchases[1:] else "")]
    if len(cost.purchases) > 1:
        orders = display.plural(sum(bool(each.cost) for each in cost.purchases), "order")
        tiles.append((f"To buy over {horizon}", option.money(cost.capex), f"in {orders}"))
    tiles.append((f"Cost to own over {horizon}", option.money(cost.tco), _cost_range(answer, option)))
    if each := option.unit_costs.per_usable_tb_month:
        beside = {"the hosts of the virtual machines": option.machines, "the mirror": option.mirror}
        included = [name for name, there in beside.items() if there]
        remark = f"with {words.listed(included)}" if included else f"the cost to own, over {horizon}"
        tiles.append(("Per usable TB-month", option.money(each), remark))
    return Tiles(tiles)


def _risks(answer: Sizing) -> list[str]:
    found = summary.risks(answer)
    return buyer.risks(found.items, answer.scenario) if isinstance(found, Bullets) else []


def main_risks(answer: Sizing) -> Block:
    risks = _risks(answer)
    heading = f"Main risks, of {len(risks)}" if risks[_MOST_RISKS:] else "Risks"
    return Bullets(heading, risks[:_MOST_RISKS], "warning") if risks else NOTHING


def all_risks(answer: Sizing) -> Block:
    return Bullets("All the risks", risks, "warning") if (risks := _risks(answer)) else NOTHING
