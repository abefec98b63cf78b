"""The options, why the alternatives lost, what more speed costs, and what changed between two answers."""

import re
from functools import partial

from sizing.planning import Option, Sizing, compare
from sizing.spec.units import display
from sizing.views import blocks, chart, quotes, theme, words
from sizing.views.blocks import NOTHING, Block, Group, Mark, Table, Text
from sizing.views.chart import Chart
from sizing.views.decorators import Result, sizing_view


def _label(option: Option) -> str:
    return words.capital(", ".join(option.labels))


def _set_against(design: str, recommended: str) -> str:
    """A design for several workloads, by only the clauses in which it differs from the recommended one."""
    own, theirs = (re.split(r", and |, (?=in separate nodes$)", each) for each in (design, recommended))
    differing = [clause for clause in own if clause not in theirs]
    return f"With {', and '.join(differing)}" if 0 < len(differing) < len(own) else design


def against_the_best(described: str, best: Option) -> str:
    """A design as `family: hosts`. One that shares some tiers with the best is told by only what differs."""
    family, _, hosts = described.rpartition(": ")
    own, theirs = hosts.split("; "), best.summary.split("; ")
    differing = [each for each in own if each not in theirs]
    if not 0 < len(differing) < len(own):
        return described
    design = "The same design" if family == best.family else _set_against(family, best.family)
    return f"{design}: {'; '.join(differing)}. The other hosts are those of the cheapest option"


def _described(option: Option, options: list[Option]) -> str:
    """An option that would read as an earlier one does is told apart by its parts."""
    twin = next(each for each in options if (each.family, each.summary) == (option.family, option.summary))
    shared = {each.part for each in twin.cost.materials}
    own = dict.fromkeys(each.item for each in option.cost.materials if each.part not in shared and not each.spare)
    if own:
        return f"As '{twin.labels[0]}', but with {words.listed(own)}"
    return against_the_best(f"{option.family}: {option.summary}", options[0])


@sizing_view
def answer(sizing: Sizing) -> Block:
    best, *others = sizing.options
    money = partial(display.format_money, currency=best.cost.currency)
    dearer = [
        f"{words.percent(each.cost.tco / best.cost.tco - 1)} more for the option '{', '.join(each.labels)}'"
        for each in others
        if "runner-up" not in each.labels and not (sizing.scenario.existing or quotes.quoted(sizing))
    ]
    return blocks.answer(
        f"Of {sizing.designs_tried:,} designs tried, the cheapest to own is {best.family}, at {money(best.cost.tco)}.",
        f"It costs {', or '.join(dearer)}." if dearer else "",
        quotes.verdict(sizing),
    )


@sizing_view
def options(sizing: Sizing) -> Block:
    money = partial(display.format_money, currency=sizing.scenario.site.currency)
    columns = {
        "Option": None,
        "Design": None,
        "Purchases": money,
        "TCO": money,
        "Power": display.format_power,
        "Racks": words.whole,
        "Headroom": words.times,
    }
    rows = [
        [
            Mark(_label(each), "strong"),
            _described(each, sizing.options),
            *(each.cost.capex, each.cost.tco, each.cost.power_w, each.cost.racks, each.headroom),
        ]
        for each in sizing.options
    ]
    note = "Headroom is the factor by which every load could grow on the healthy cluster."
    return Table("Options", columns, rows, note if sizing.options[0].headroom else "").without_empty_columns()


def alternatives(subject: Result) -> Block:
    """Why each obvious alternative lost or, where nothing meets the scenario, how the nearest designs miss it."""
    if not isinstance(subject, Sizing) or not subject.rejected:
        return NOTHING
    money = partial(display.format_money, currency=subject.scenario.site.currency)
    best = subject.options[0].family if subject.feasible else ""
    rows = [[_set_against(each.design, best), each.tco, each.reason] for each in subject.rejected]
    title = "Why the alternatives lost" if subject.feasible else "The nearest designs"
    return Table(title, {"Design": None, "TCO": money, "Why not": None}, rows)


@sizing_view
def alternatives_chart(sizing: Sizing) -> Block:
    """The TCO of the recommendation and of each alternative that has one."""
    best, currency = sizing.options[0], sizing.scenario.site.currency
    rows = [(best.cost.tco, best.family, "recommended", theme.BLUE)]
    for each in sizing.rejected:
        if each.tco:
            more = each.tco / best.cost.tco - 1
            change = f"{words.percent(abs(more))} {'less' if more < 0 else 'more'}"
            remark, colour = (f"{change}, ruled out", theme.PALE) if each.ruled_out else (change, theme.SKY)
            rows.append((each.tco, _set_against(each.design, best.family), remark, colour))
    tcos, names, remarks, colours = zip(*sorted(rows), strict=True)
    unit, size = chart.money_unit(max(tcos), currency)
    labels = [f"{display.format_money(tco, currency)} ({remark})" for tco, remark in zip(tcos, remarks, strict=True)]
    bars = chart.bars("", [tco / size for tco in tcos], labels, colours)
    return (
        chart.bar_chart("What each alternative would cost", names, [bars], f"TCO ({unit})")
        if len(rows) > 1
        else NOTHING
    )


@sizing_view
def frontier(sizing: Sizing) -> Block:
    """Cost against performance. Nothing where no load is stated, or where no dearer design is faster."""
    if len(points := sizing.frontier) < 2:
        return NOTHING
    unit, size = chart.money_unit(max(each.tco for each in points), sizing.scenario.site.currency)
    hover = [chart.wrap(f"{each.design}: {each.summary}", 60) for each in points]
    tcos, rooms = [each.tco / size for each in points], [each.headroom for each in points]
    line = chart.line("Nothing cheaper is faster", tcos, rooms, theme.GREY, mode="lines+markers", hovertext=hover)
    marked = [
        chart.points(
            _label(each),
            [each.cost.tco / size],
            [each.headroom],
            chart.colour(at),
            theme.SYMBOLS[at % len(theme.SYMBOLS)],
            size=14,
        )
        for at, each in enumerate(sizing.options)
    ]
    xaxis = {"title": {"text": f"TCO ({unit})"}}
    yaxis = chart.axis("Headroom (times the load asked for)")
    return Chart("What more speed costs", [line, *marked], 380, xaxis=xaxis, yaxis=yaxis)


def changes(before: Option, after: Option, names: tuple[str, str] = ("Before", "After")) -> Block:
    """What differs between two options, of one scenario or of two, and why. The two names must differ."""
    comparison = compare(before, after)
    inputs = [[each.what, each.before, each.after] for each in comparison.inputs]
    results = [
        [each.what, each.before, each.after if each.after == each.before else Mark(each.after, "strong")]
        for each in comparison.results
    ]
    return Group(
        blocks.answer(*comparison.why),
        Table("Inputs that changed", dict.fromkeys(["Input", *names]), inputs)
        if inputs
        else Text("The inputs are the same.", "note"),
        Table("Results", dict.fromkeys(["Result", *names]), results),
    )
