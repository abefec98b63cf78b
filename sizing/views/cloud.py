"""The same need elsewhere: in public clouds, on tape, and as the customer is offered it."""

from collections.abc import Iterator

from sizing.cost.cloud import Alternative
from sizing.planning import Option
from sizing.spec.units import display
from sizing.views import blocks, chart, theme, words
from sizing.views.blocks import NOTHING, Block, Bullets, Group, Mark, Table
from sizing.views.chart import Chart
from sizing.views.decorators import option_view

_NARROWLY = 1.1


def _owning(option: Option) -> str:
    return "Owning this cluster" + ", which also runs the virtual machines" * option.cloud.runs_vms


def _priced(option: Option, other: Alternative) -> str:
    rest = f", with the rest at {option.cloud.provider}," * (len(other.workloads) < _workloads(option))
    return f"{_name(option, other)}{rest} costs {option.money(other.total)}"


def _workloads(option: Option) -> int:
    """Those that are rented, of which a mirror's copy is one."""
    return max(len(each.workloads) for each in option.cloud.classes)


def _name(option: Option, other: Alternative) -> str:
    """With the workloads that it holds, where those are not all."""
    count = len(other.workloads)
    held = words.listed(other.workloads) if count <= 2 else f"{count} workloads"
    return other.name if count == _workloads(option) else f"{other.name} for {held}"


def _owning_or_renting(option: Option) -> str:
    cloud, best = option.cloud, option.cloud.best_rental
    prices = f"{_priced(option, best)}, against {option.money(option.cost.tco)} for owning"
    if cloud.runs_vms:
        return f"For the storage alone, {prices} a cluster that also runs the virtual machines."
    if cloud.renting_wins:
        return f"Renting is cheaper than owning: {prices}."
    margin = " narrowly" * (best.total < _NARROWLY * option.cost.tco)
    return f"Owning is{margin} cheaper than any cloud class that reads at once: {prices}."


def _verdict(option: Option) -> Iterator[str]:
    cloud, tco, best = option.cloud, option.cost.tco, option.cloud.best_rental
    yield _owning_or_renting(option)
    if cloud.renting_wins and any(need.latency for need in option.requirements.needs):
        yield "Whether it meets the latency that is asked for is not checked."
    if option.mirror:
        yield "What is mirrored is rented twice."
    if not any(need.ops_per_s for need in option.requirements.needs) and best.total < cloud.total:
        yield "No load is stated, so that is the price of data that is never read or rewritten."
    colder = [each for each in cloud.classes if each.total < min(tco, best.total) and not cloud.runs_vms]
    for rented, winner in ((True, "renting is cheaper"), (False, "tape is estimated to be cheaper")):
        if other := next((each for each in colder if each.rented == rented), None):
            yield f"If reads can wait {display.format_duration(other.wait_s)}, {winner}: {_priced(option, other)}."
    standard, month = f"{cloud.provider}'s standard storage", cloud.break_even_month
    if best.total < cloud.total:
        overtaken = f", and passes the cost of owning in month {month}" if month else ""
        yield f"{standard} costs {option.money(cloud.total)}{overtaken}."
    elif month:
        yield f"Owning is the cheaper from month {month}."
    for offer in sorted(cloud.offers, key=lambda each: each.total)[:3]:
        yield f"{_priced(option, offer)}, which is {'less' if offer.total < tco else 'more'} than owning."


@option_view
def answer(option: Option) -> Block:
    return blocks.answer(*_verdict(option))


def _ranked(option: Option) -> list[Alternative | None]:
    """Every way to meet the need, the cheapest first. None stands for owning."""
    every = [None, *option.cloud.classes, *option.cloud.offers]
    return sorted(every, key=lambda each: each.total if each else option.cost.tco)


def _totals(option: Option) -> Block:
    ranked, cost = _ranked(option), option.cost
    totals = [each.total if each else cost.tco for each in ranked]
    unit, size = chart.money_unit(max(totals), cost.currency)
    waits = [f", reads wait {display.format_duration(each.wait_s)}" if each and each.wait_s else "" for each in ranked]
    labels = [option.money(total) + wait for total, wait in zip(totals, waits, strict=True)]
    colours = [theme.BLUE if each is None else theme.PALE if each.wait_s else theme.ORANGE for each in ranked]
    names = [_name(option, each) if each else _owning(option) for each in ranked]
    bars = chart.bars("", [total / size for total in totals], labels, colours)
    horizon = display.format_duration(option.cluster.horizon_s)
    title = "The storage alone in a cloud" if option.cloud.runs_vms else "The same need, every way"
    return chart.bar_chart(title, names, [bars], f"Cost over {horizon} ({unit})")


@option_view
def break_even(option: Option) -> Block:
    """What has been spent by each month, owning and renting. Nothing where owning buys more than storage."""
    if option.cloud.runs_vms:
        return NOTHING
    cloud, best = option.cloud, option.cloud.best_rental
    curves = [(f"{cloud.provider}, standard", cloud.cloud)]
    curves += [(_name(option, best), best.spent)] * (best.total < cloud.total)
    curves += [(offer.name, offer.spent) for offer in sorted(cloud.offers, key=lambda each: each.total)[:3]]
    unit, size = chart.money_unit(max(option.cost.tco, *(spent[-1] for _, spent in curves)), option.cost.currency)
    data = [chart.line("Owning", None, [each / size for each in cloud.owned], x0=1)]
    for at, (name, spent) in enumerate(curves, 1):
        dash = theme.DASHES[1 + (at - 1) % 3]
        data.append(chart.line(name, None, [each / size for each in spent], chart.colour(at), dash, x0=1))
    month = cloud.break_even_month
    return Chart(
        "Owning against renting",
        data,
        xaxis=chart.axis("Time from now (months)", dtick=12 if len(cloud.owned) > 24 else None),
        yaxis=chart.axis(f"Spent so far ({unit})"),
        shapes=[chart.rule(x=month, name=f"Break-even with {cloud.provider}, month {month}")] if month else [],
    )


def _largest_charges(other: Alternative) -> str:
    charges = sorted(other.lines.items(), key=lambda line: -line[1])[:3]
    alone = all(name.startswith(other.name) or name == "Egress" for name in other.lines)
    shares = {name.removeprefix(f"{other.name} " * alone): charge / other.total for name, charge in charges}
    return ", ".join(f"{words.capital(name)} {words.percent(share)}" for name, share in shares.items() if share >= 0.01)


def _row(option: Option, other: Alternative | None) -> list[object]:
    if other is None:
        return [Mark(_owning(option), "strong"), option.cost.tco, 1.0, "at once", None, None, None]
    wait = Mark(f"after {display.format_duration(other.wait_s)}", "warn") if other.wait_s else "at once"
    least = f"{other.least_duration_s / 86_400:.0f} days" if other.least_duration_s else None
    figures = [other.total, other.total / option.cost.tco, None if other.basis == "quoted" else wait, least]
    return [_name(option, other), *figures, _largest_charges(other), other.basis]


@option_view
def table(option: Option) -> Block:
    """Every way to meet the need as a chart and a table, and the bill of the cheapest that is rented."""
    cloud, best = option.cloud, option.cloud.best_rental
    over = f"Over {display.format_duration(option.cluster.horizon_s)}"
    columns = {"Way": None, over: option.money, "Times owning": "{:.2f}".format}
    texts = dict.fromkeys(["Reads start", "Billed at least", "Largest charges", "Price is"])
    partial = any(len(each.workloads) < _workloads(option) for each in cloud.classes)
    note = f"Workloads that a row does not name stay in {cloud.provider}'s standard storage." * partial
    ways = Table(
        "Owning beside the other ways", {**columns, **texts}, [_row(option, each) for each in _ranked(option)], note
    )
    charges = {name: round(charge) for name, charge in best.lines.items()}
    rows = [[name, charge, charge / best.total] for name, charge in charges.items()]
    bill = Table(
        f"The bill for {_name(option, best)}",
        {"Charge": None, f"{over} ({option.cost.currency})": words.whole, "Share": words.percent},
        rows,
        total=["Total", sum(charges.values()), ""],
    )
    ruled_out = [f"{name}: {reason}." for name, reason in cloud.ruled_out.items()]
    return Group(
        _totals(option),
        ways,
        Bullets("What cannot serve this need", ruled_out) if ruled_out else NOTHING,
        bill,
        Bullets("", cloud.notes, "note"),
    )
