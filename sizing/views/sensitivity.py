"""Which inputs change the answer, and where another design wins."""

from functools import partial

from sizing.planning import Sizing
from sizing.planning.explain.sensitivity import Sensitivity
from sizing.spec.units import display
from sizing.views import blocks, chart, theme, words
from sizing.views.blocks import NOTHING, Block, Group, Table, Text
from sizing.views.chart import Chart, Json
from sizing.views.choice import against_the_best
from sizing.views.chosen import Chosen
from sizing.views.decorators import sizing_view

_SIDES = {"low": ("If it goes well", theme.BLUE, -0.01), "high": ("If it goes badly", theme.ORANGE, 0.01)}


@sizing_view
def answer(sizing: Sizing) -> Block:
    if not (found := sizing.sensitivity) or not found.swings:
        return NOTHING
    money = partial(display.format_money, currency=sizing.scenario.site.currency)
    first, quoted = found.swings[0], bool(sizing.options[0].cost.costs.capex_share("quoted"))
    low, high = map(money, sorted(each or found.tco for each in (first.low_tco, first.high_tco)))
    return blocks.answer(
        f"The input that matters most is {first.name.lower()}: it moves the TCO from {low} to {high}.",
        f"With all inputs uncertain at once, eight in ten outcomes lie between {money(found.tco_range.low)} and "
        f"{money(found.tco_range.high)}." + " The first order's quoted prices are taken as firm." * quoted,
    )


def _side(found: Sensitivity, side: str, currency: str) -> Json:
    """The `low` or the `high` end of every swing. A bar of no length still has its label on its own side."""
    name, colour, least = _SIDES[side]
    changes, labels, hover = [], [], []
    for swing in found.swings:
        moved, tco, nodes = (getattr(swing, f"{side}{key}") for key in ("", "_tco", "_nodes"))
        changes.append(round(100 * ((tco or found.tco) / found.tco - 1), 1) or least)
        labels.append(moved if tco else f"{moved}: infeasible")
        hover.append(f"{display.format_money(tco, currency)}, with {display.plural(nodes, 'node')}" if tco else "")
    return chart.bars(name, changes, labels, colour, hovertext=hover)


@sizing_view
def tornado(sizing: Sizing) -> Block:
    """The TCO of the cheapest design, or of the chosen one, as each input moves down and up."""
    if not (found := sizing.sensitivity) or not found.swings:
        return NOTHING
    currency, rows = sizing.scenario.site.currency, [swing.name for swing in found.swings]
    low, high = (_side(found, side, currency) for side in _SIDES)
    left, right = min(0, *low["x"], *high["x"]), max(0, *low["x"], *high["x"])
    room, apart = 0.3 * (right - left), max(low["x"]) < 0 < min(high["x"])
    title = f"Change of the TCO (% of {display.format_money(found.tco, currency)})"
    bars = Chart(
        "Which inputs change the answer",
        [low, high],
        chart.rows_height(rows, 1 if apart else 2) + 30,
        xaxis={"title": {"text": title}, "range": [left - room, right + room]},
        yaxis=chart.rows_axis(rows),
        barmode="overlay" if apart else "group",
        bargap=0.3,
    )
    how = "keeps this option's kind of design" if isinstance(sizing, Chosen) else "is sized again"
    return Group(bars, Text(f"A label is the input's move. Each case {how}, within the same limits.", "note"))


@sizing_view
def tipping_points(sizing: Sizing) -> Block:
    """The price or growth at which another design is the cheapest. It is sought only for the cheapest new cluster."""
    if isinstance(sizing, Chosen) or sizing.scenario.existing or not (found := sizing.sensitivity):
        return NOTHING
    if not found.tipping_points:
        return Text("No plausible change of growth or of drive prices makes another design the cheapest.")
    rows = [
        [words.capital(f"{each.name} {each.change}"), against_the_best(each.winner, sizing.options[0])]
        for each in found.tipping_points
    ]
    return Table("When another design wins", dict.fromkeys(["If", "The cheapest becomes"]), rows)
