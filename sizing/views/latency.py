"""How fast it answers, healthy and degraded, why a lab's figure is higher, and what one virtual machine gets."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from sizing.performance import PRODUCTION_ALLOWANCE, Forecast, loading_of, predict_workloads
from sizing.planning import Assessment
from sizing.spec.cluster import Workload
from sizing.spec.units import display
from sizing.views import blocks, chart, theme, words
from sizing.views.blocks import NOTHING, Block, Group, Mark, Table, Text
from sizing.views.chart import Chart, Json
from sizing.views.decorators import load_view, view

_MOST_WORKLOADS = 6
_CURVE_SHARES = 0.98 * (1 - np.linspace(0.99, 0, 16) ** 2)
"""Of the ceiling, closer together where the curve bends."""


def _limits(workload: Workload) -> dict[str, float]:
    return workload.latency.limits_s if workload.latency else {}


def _limits_text(workload: Workload) -> str:
    return words.listed(f"{display.format_duration(s, 3)} ({name})" for name, s in _limits(workload).items())


def _mean(forecast: Forecast) -> str:
    return display.format_duration(forecast.mean_latency_s.mid)


def _sentence(design: Assessment, at: int) -> str:
    forecast = design.healthy[at]
    workload = design.workload(forecast)
    rate = words.rate(workload, forecast.iops.mid, 3 if design.option else 2)
    text = f"At {rate}, '{forecast.name}' has a mean latency of {_mean(forecast)}"
    if design.degraded and design.option:
        text += f", and of {_mean(design.degraded[at])} with {design.down} and recovering"
    if design.degraded_first_order:
        first, last = (_mean(each[at]) for each in (design.degraded_first_order, design.degraded or design.healthy))
        text += f" ({first} on the first order alone)" * (first != last)
    if design.without_a_site:
        text += f"; with a site lost it is {_mean(design.without_a_site[at])}"
    if not _limits(workload):
        return f"{text}."
    slowest_s = max(
        each[at].mean_latency_s.high for each in (*design.states.values(), design.degraded_first_order) if each
    )
    doubt = ", which the slow end of the range exceeds" if slowest_s > _limits(workload).get("mean", np.inf) else ""
    return f"{text}. The limit is {_limits_text(workload)}{doubt}."


@view
def answer(design: Assessment) -> Block:
    if not design.healthy:
        return blocks.answer("No workload states IOPS or throughput, so there is no latency to predict.")
    room = design.option and design.option.headroom
    return blocks.answer(
        *(_sentence(design, at) for at in range(min(len(design.healthy), 3))),
        "That load includes what the mirror reads back." * bool(design.option and design.option.mirror),
        f"With all its nodes up, the cluster saturates at {display.format_number(room, 2)} times this load."
        if room
        else "",
    )


def _curve(forecasts: Sequence[Forecast], at: int, together: bool) -> tuple[np.ndarray, np.ndarray]:
    """Rate and mean latency. Workloads that run together rise in step, so that their operating point is on it."""
    if not together:
        alone = forecasts[at].curve(len(_CURVE_SHARES))
        return np.array(alone["iops"]), np.array(alone["mean_latency_s"])
    demands, rates = [each.demands for each in forecasts], [each.iops.mid for each in forecasts]
    scales = np.union1d(_CURVE_SHARES / loading_of(demands, rates).busiest, [1.0])
    return rates[at] * scales, np.asarray(loading_of(demands, [r * scales for r in rates]).mean_latency_s[at])


def _operating_point(state: str, forecast: Forecast, size: float, position: int) -> Json:
    """With the range of what is uncertain: the latency at a rate that is given, and otherwise the rate."""
    rate, latency = forecast.iops.times(1 / size), forecast.mean_latency_s.times(1e3)
    key, spread = ("error_y", latency) if rate.low == rate.high else ("error_x", rate)
    bar = {"array": [spread.high - spread.mid], "arrayminus": [spread.mid - spread.low], "thickness": 1.5}
    look = chart.colour(position), theme.SYMBOLS[position]
    return chart.points(f"{state}, with its 80% range", [rate.mid], [latency.mid], *look, size=11) | {key: bar}


def _latency_chart(design: Assessment, at: int) -> Chart:
    workload = design.workload(design.healthy[at])
    unit, size = words.rate_unit(workload, design.healthy[at].iops.mid)
    limit_s = _limits(workload).get("mean")
    data, shown_ms = [], [1e3 * limit_s] if limit_s else []
    for position, (state, forecasts) in enumerate(design.states.items()):
        rates, latencies_s = _curve(forecasts, at, design.together)
        look = chart.colour(position), theme.DASHES[position]
        data.append(chart.line(state, rates / size, 1e3 * latencies_s, *look, showlegend=False))
        data.append(_operating_point(state, forecasts[at], size, position))
        point = forecasts[at].mean_latency_s
        shown_ms += [1e3 * each for each in (latencies_s[0], latencies_s[-1], point.low, point.high)]
    beside = ", as all workloads rise in step" if design.together and len(design.healthy) > 1 else ""
    return Chart(
        f"Latency against load: '{workload.name}'",
        data,
        xaxis=chart.axis(f"Load ({unit}){beside}"),
        yaxis=chart.log_axis("Mean latency (ms, log scale)", shown_ms),
        shapes=[chart.rule(y=1e3 * limit_s, name=f"Limit, {display.format_duration(limit_s, 3)}")] if limit_s else [],
    )


@load_view
def curves(design: Assessment) -> Block:
    """For each workload, the operating point on the latency curve."""
    return Group(*(_latency_chart(design, at) for at in range(min(len(design.healthy), _MOST_WORKLOADS))))


def _row(state: str, forecast: Forecast) -> list[object]:
    tails, busy = forecast.tail_latency_s, forecast.utilisation.get(forecast.bottleneck)
    digits = 3 if forecast.iops.low == forecast.iops.high else 2
    return [
        forecast.name,
        state,
        words.ranged(forecast.iops, partial(display.format_count, digits=digits)),
        words.ranged(forecast.bytes_per_s, partial(display.format_throughput, digits=digits)),
        words.ranged(forecast.mean_latency_s, display.format_duration),
        tails["p99"] if tails else Mark("unknown", "muted"),
        words.resource(forecast.bottleneck) + (f", {words.percent(busy)} busy" if busy else ""),
    ]


@load_view
def table(design: Assessment) -> Block:
    """Each workload's load and latency, healthy and degraded."""
    first = f"First order alone, {design.down}" if design.lost_domains else "First order alone"
    return _table(design, design.states | ({first: design.degraded_first_order} if design.degraded_first_order else {}))


@view
def as_predicted(design: Assessment) -> Block:
    """As `table`, for only the state that a prediction was asked for."""
    state, forecasts = design.down if design.domains_down else "Healthy", design.workloads
    return _table(design, {state: forecasts}) if forecasts else NOTHING


def _table(design: Assessment, states: Mapping[str, Sequence[Forecast]]) -> Table:
    columns = dict.fromkeys(["Workload", "State", "IOPS", "Throughput", "Mean latency"])
    rows = [row for alike in zip(*states.values(), strict=True) for row in map(_row, states, alike)]
    allowance = design.allowance
    note = (
        f"The workloads run {'together' if design.together else 'one at a time'}, "
        + (
            f"after a {words.percent(allowance)} allowance for production. "
            if allowance
            else "as in a benchmark of an empty cluster. "
        )
        + "Brackets hold the 80% range. A percentile is given only where a measured cluster is alike."
    )
    return Table("Load and latency", columns | {"p99": display.format_duration, "Bottleneck": None}, rows, note)


def _lab_chart(design: Assessment, at: int, lab: Forecast) -> Chart:
    workload, allowance = design.workload(lab), design.allowance or PRODUCTION_ALLOWANCE
    pace = (1 - allowance) / (1 - design.allowance)
    rates = {
        "Alone in a benchmark": lab.ceiling_iops,
        f"In production, {words.percent(allowance)} less": design.healthy[at].ceiling_iops * pace,
    }
    if design.degraded:
        rates[f"And with {design.down}, recovering"] = design.degraded[at].ceiling_iops * pace
    labels = [words.rate(workload, rate) for rate in rates.values()]
    colours = [theme.PALE, theme.BLUE, theme.ORANGE][: len(rates)]
    if workload.ops_per_s:
        rates["Asked for"] = workload.ops_per_s
        labels, colours = [*labels, words.rate(workload, workload.ops_per_s, 3)], [*colours, theme.INK]
    unit, size = words.rate_unit(workload, lab.ceiling_iops)
    bars = chart.bars("", [rate / size for rate in rates.values()], labels, colours)
    return chart.bar_chart(f"From a lab's ceiling to production: '{lab.name}'", list(rates), [bars], f"Load ({unit})")


@load_view
def lab_against_production(design: Assessment) -> Block:
    """Why a vendor's figure is higher than the one to plan with."""
    workloads = tuple(design.workload(each) for each in design.healthy[:_MOST_WORKLOADS])
    lab = predict_workloads(design.cluster.model_copy(update={"workloads": workloads}), design.calibration)
    note = (
        "A vendor's paper gives the top bar, often tuned, for pure reads or for 2x: one workload at its ceiling, "
        "at whatever latency that takes. A production cluster is fuller, scrubs, and must carry its load while it "
        "recovers."
    )
    return Group(*(_lab_chart(design, at, each) for at, each in enumerate(lab)), Text(note, "note"))


@view
def one_client_alone(design: Assessment) -> Block:
    """What a virtual machine or any other client gets from an idle cluster, as it keeps more in flight."""
    forecasts = (design.healthy if design.together else design.workloads)[:_MOST_WORKLOADS]
    rows = [
        [
            "" if at else forecast.name,
            each.in_flight,
            words.ranged(each.iops, partial(display.format_count, digits=2)),
            display.format_throughput(each.bytes_per_s.mid, 2),
            display.format_duration(each.mean_latency_s.mid),
            words.resource(each.bottleneck),
        ]
        for forecast in forecasts
        for at, each in enumerate(forecast.one_client)
    ]
    columns = {"Workload": None, "In flight": words.whole} | dict.fromkeys(
        ["IOPS", "Throughput", "Mean latency", "Bottleneck"]
    )
    note = "One process, image or VM has only a few threads and one host's link, however large the cluster is."
    return Table("What one VM or client gets from an idle cluster", columns, rows, note) if rows else NOTHING


@load_view
def one_client(design: Assessment) -> Block:
    """What a virtual machine or any other client gets with one operation in flight under load, and with more."""
    if not design.together:
        return one_client_alone(design)
    loaded = ("At the full load" if at == 0 else f"And with {state}" for at, state in enumerate(design.states))
    columns = dict.fromkeys(["Workload", *loaded])
    rows = []
    for at, forecast in enumerate(design.healthy):
        waits_s = [each[at].mean_latency_s.mid for each in design.states.values()]
        cells = [f"{words.rate(design.workload(forecast), 1 / s)} at {display.format_duration(s)}" for s in waits_s]
        rows.append([forecast.name, *cells])
    note = "This is for the workload's own mix: writes alone, as in a database's commit log, take longer."
    return Group(
        Table("What one VM or client gets, one operation at a time", columns, rows, note), one_client_alone(design)
    )
