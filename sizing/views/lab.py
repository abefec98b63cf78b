"""Views of measured results: a lab's archive, or benchmark output that was imported as evidence."""

from collections.abc import Sequence
from pathlib import Path
from statistics import median

from sizing.calibration.diagnosis import Diagnosis, diagnose, summary
from sizing.evidence.archive import Archive
from sizing.evidence.curves import Curve, Level, verdicts
from sizing.evidence.results import Results, differences, load_results
from sizing.performance import load_calibration
from sizing.planning.describe import describe_cluster
from sizing.spec import files
from sizing.spec.units import display
from sizing.views import chart, theme, words
from sizing.views.blocks import NOTHING, Block, Bullets, Format, Group, Mark, Table, Text, answer, yes_no
from sizing.views.chart import Chart

MOST_CURVES = 6
MOST_BARS = 30

Columns = dict[str, Format | None]

_SPEED = display.format_throughput
_BACKINGS = {"files": "The OSDs were in files.", "vm": "The hosts were virtual.", "hardware": "The hosts were real."}
_VERDICTS = {
    "as_expected": Mark("as expected", "good"),
    "slow": Mark("slow", "bad"),
    "fast": Mark("fast", "warn"),
    "not_loaded": Mark("not loaded", "muted"),
}


def _latency(seconds: float) -> str:
    return display.format_duration(seconds, 3)


def _change(fraction: float) -> str:
    return f"{fraction:+.0%}" if abs(fraction) >= 0.005 else "0%"


def _at(level: Level) -> str:
    filled = f", to {display.plural(level.case.objects, 'object')}" if level.case.objects else ""
    return f"{level.case.in_flight:,} in flight{filled}" if level.case.in_flight else "load not stated"


def _knee(curve: Curve) -> Level | None:
    """Imported runs may state no latency or no load, and then have no knee."""
    return curve.knee if all(level.rates.mean_latency_s and level.case.in_flight for level in curve.levels) else None


def _working_level(curve: Curve) -> Level:
    return _knee(curve) or max(curve.levels, key=lambda level: level.rates.speed)


def _names(results: Results) -> dict[str, str]:
    """What each point is called, by its id."""
    levels = [(curve, level) for curve in results.curves for level in curve.levels]
    return {point.id: f"{curve.name}; {_at(level)}" for curve, level in levels for point in level.points}


def _subject(results: Results) -> str:
    if results.archive is None:
        return results.title
    manifest = results.archive.manifest
    versions = [each.removeprefix("ceph version ").split()[0] for each in manifest.ceph_versions]
    return f"{results.title} (Ceph {', '.join(versions)}, {manifest.started[:10]})"


def load(source: str | Path = "", other: str | Path = "") -> tuple[Results, Results | None]:
    """A run, and one to compare it with. Without a source, they are the two runs that ship with the product."""
    if not source:
        source, other = files.shipped("data", "lab", "capped"), other or files.shipped("data", "lab", "capped-reef")
    return load_results(source), load_results(other) if other else None


def judge(results: Results, calibration: str | Path | None = None) -> list[Diagnosis]:
    """Each run against the prediction for its cluster, by the shipped calibration or another."""
    return diagnose(results.runs, load_calibration(calibration or None))


def verdict(results: Results, judged: Sequence[Diagnosis]) -> Block:
    """Whether the cluster performs as it should, and what to know before trusting that."""
    archive, marks = results.archive, verdicts(results.archive) if results.archive else []
    passed = f"{sum(each.passed for each in marks)} of {len(marks)} pass marks are met." if marks else ""
    failed = f"{display.plural(len(archive.failed), 'point')} failed." if archive and archive.failed else ""
    return Group(
        answer(passed, failed, summary(judged)),
        Text(f"{_subject(results)}.", "note"),
        hardware(results),
        Bullets("Before you trust it", results.warnings, "warning") if results.warnings else NOTHING,
        outcomes(archive) if archive else NOTHING,
    )


def rebuilds(archive: Archive) -> Block:
    """What each rebuild restored, how long it took, and what clients got meanwhile."""
    rows = [
        (point.case.curve, each.lost_bytes, each.moved_bytes, point.seconds, each.clients and each.clients.bytes_per_s)
        for point in archive.points
        if (each := point.rebuild)
    ]
    sizes: Columns = dict.fromkeys(["Lost", "Moved"], display.format_bytes)
    columns = {"Test": None, **sizes, "Time": display.format_duration, "Clients got": _SPEED}
    return Table("Rebuilds", columns, rows) if rows else NOTHING


def hardware(results: Results) -> Block:
    """What was measured, as the results themselves describe it."""
    setups = {run.setup.id: run.setup for run in results.runs}.values()
    items = [
        "; ".join(filter(None, (describe_cluster(each.cluster), each.cpu_model, each.drive_model))) + "."
        for each in setups
        if each.cluster
    ]
    if archive := results.archive:
        manifest = archive.manifest
        if not items and archive.cluster:
            items.append(f"{describe_cluster(archive.cluster)}.")
        points = display.plural(manifest.planned_points, "point")
        items.append(f"{_BACKINGS[manifest.backing]} The plan had {points}.")
    return Bullets("What was measured", list(dict.fromkeys(items))[:MOST_CURVES]) if items else NOTHING


def outcomes(archive: Archive) -> Block:
    """The rebuilds, whether each pass mark was met, and why any point failed."""
    marks = [(each.curve, yes_no(each.passed, "pass", "fail"), each.detail) for each in verdicts(archive)]
    failed = [(point.id, point.case.curve, point.case.load, point.failure) for point in archive.failed]
    return Group(
        rebuilds(archive),
        Table("Pass marks", dict.fromkeys(["Test", "Result", "Measured"]), marks) if marks else NOTHING,
        Table("Failed points", dict.fromkeys(["Point", "Test", "Load", "Why"]), failed) if failed else NOTHING,
    )


def knees(results: Results) -> Block:
    """What each test reached at its knee or, where it has none, at its fastest."""
    rows = []
    for curve in results.curves:
        level = _working_level(curve)
        rates, where = level.rates, "knee" if _knee(curve) else "fastest" if len(curve.levels) > 1 else "only load"
        speeds = (rates.bytes_per_s or None, rates.iops, rates.mean_latency_s, rates.percentiles_s.get("p99"))
        rows.append((curve.name, f"{where}: {_at(level)}", *speeds))
    numbers: Columns = {"Throughput": _SPEED, "IOPS": display.format_count, "Mean latency": _latency, "p99": _latency}
    table = Table("What each test reached", {"Test": None, "At": None, **numbers}, rows)
    return table if rows else Text("Nothing was measured.")


def _curve_chart(title: str, curves: Sequence[Curve]) -> Chart:
    rates = [level.rates for curve in curves for level in curve.levels]
    small = all((curve.levels[0].case.io_size_bytes or 0) < words.LARGE_IO_BYTES // 8 for curve in curves)

    def speed(level: Level) -> float:
        return (level.rates.iops or 0) if small else level.rates.bytes_per_s

    fastest = max(speed(level) for curve in curves for level in curve.levels)
    unit, size = chart.unit_for(fastest, [("IOPS", 1), ("thousand IOPS", 1e3)] if small else display.BYTE_RATES)

    def placed(levels: Sequence[Level]) -> tuple[list[float], list[float]]:
        return [speed(level) / size for level in levels], [(level.rates.mean_latency_s or 0) * 1e3 for level in levels]

    traces = []
    for n, curve in enumerate(curves):
        look: chart.Json = {"mode": "lines+markers", "marker": {"symbol": theme.SYMBOLS[n], "size": 8}}
        name, loads = curve.name.removeprefix(f"{title}: "), [_at(level) for level in curve.levels]
        traces.append(chart.line(name, *placed(curve.levels), chart.colour(n), hovertext=loads, **look))
    if found := [knee for curve in curves if (knee := _knee(curve))]:
        traces.append(chart.points("knee", *placed(found), theme.INK, "circle-open", size=20, hoverinfo="skip"))
    latencies = chart.log_axis("Mean latency (ms)", [(each.mean_latency_s or 0) * 1e3 for each in rates])
    axes = {"xaxis": chart.axis(f"Throughput ({unit})"), "yaxis": latencies}
    return Chart(f"{title}: latency against throughput", traces, 340 + 20 * len(curves), showlegend=True, **axes)


def _fill_chart(curve: Curve) -> Chart:
    objects, rates = [level.case.objects for level in curve.levels], [level.rates.iops for level in curve.levels]
    axes: chart.Json = {"xaxis": chart.axis("Objects written"), "yaxis": chart.axis("PUTs a second")}
    return Chart(curve.name, [chart.line(curve.name, objects, rates, mode="lines+markers")], **axes)


def load_curves(results: Results) -> Block:
    """Throughput against latency, with the knee ringed: a chart for each step and I/O size. A fill has its own."""
    swept = [curve for curve in results.curves if len(curve.levels) > 1]
    alike: dict[tuple[str, int | None], list[Curve]] = {}
    for curve in swept:
        case = curve.levels[0].case
        if case.tool != "s3_fill" and all(level.rates.mean_latency_s for level in curve.levels):
            alike.setdefault((case.step, case.io_size_bytes), []).append(curve)
    charts = [
        _curve_chart(step, curves[start : start + MOST_CURVES])
        for (step, _), curves in alike.items()
        for start in range(0, len(curves), MOST_CURVES)
    ]
    charts += [_fill_chart(curve) for curve in swept if curve.levels[0].case.tool == "s3_fill"]
    return Group(*charts) or Text("No test has a latency at more than one load, so there is no curve to draw.")


def repeats(results: Results) -> Block:
    """How far the repeats of one load lie apart."""
    rows, spreads = [], []
    for curve in results.curves:
        if repeated := [(level.spread, level) for level in curve.levels if level.spread is not None]:
            spreads += [spread for spread, _ in repeated]
            spread, level = max(repeated, key=lambda pair: pair[0])
            speeds = [rates.bytes_per_s for rates in level.repeats]  # Metadata operations move none.
            slowest, fastest = (pick(filter(None, speeds), default=None) for pick in (min, max))
            rows.append((curve.name, _at(level), len(speeds), slowest, fastest, spread))
    if not rows:
        return Text("No load was run twice, so the spread is unknown.")
    usual, worst = words.percent(median(spreads)), words.percent(max(spreads))
    numbers: Columns = {"Repeats": words.whole, "Slowest": _SPEED, "Fastest": _SPEED, "Spread": words.percent}
    return Group(
        answer(f"Repeats lie {usual} apart at the median, and {worst} at worst."),
        Table("The widest spread of each test", {"Test": None, "At": None, **numbers}, rows),
    )


def resources(results: Results) -> Block:
    """What the OSD hosts used at each test's knee, or at its fastest."""
    machines = results.archive.manifest.machines if results.archive else {}
    hosts = [name for name, machine in machines.items() if "osd" in machine.roles]
    rows = []
    for curve in results.curves:
        level = _working_level(curve)
        if level.case.tool not in ("drive", "network") and all(p.client_bytes and p.seconds for p in level.points):
            cores, iops = level.per_second("cpu_s", hosts), level.rates.iops
            moved = [
                level.per_client_byte(f"{each}_bytes", hosts) for each in ("cluster_out", "drive_read", "drive_write")
            ]
            per_op_s = cores / iops if cores and iops else None
            rows.append((curve.name, cores, per_op_s, *moved, level.per_second("energy_j", hosts)))
    columns = {
        "Test": None,
        "Cores busy": lambda cores: display.format_number(cores, 2),
        "CPU per operation": display.format_duration,
    }
    columns |= dict.fromkeys(["Cluster network", "Drive reads", "Drive writes"], lambda ratio: f"{ratio:.2f}×")
    columns |= {"Power": display.format_power}
    note = "Over all OSD hosts, at the knee or the fastest load. Network and drives are in bytes per client byte."
    table = Table("What the OSD hosts used", columns, rows, note).without_empty_columns()
    return table or Text("These results hold no counters of CPU, network or drives.")


def two_runs(before: Results | None, after: Results) -> Block:
    """The same loads in two runs."""
    if before is None:
        return NOTHING
    found, names = differences(before, after), _names(after)
    if not found:
        return Text(f"{before.title} and {after.title} have no test and load in common.")
    beyond = {True: Mark("yes", "strong"), False: Mark("no", "muted"), None: Mark("one repeat", "muted")}
    rows = [
        (
            names[each.after.points[0].id],
            *(each.before.rates.bytes_per_s, each.after.rates.bytes_per_s, each.throughput_change),
            *(each.latency_change, beyond[each.beyond_spread]),
        )
        for each in found
    ]
    clear = sum(bool(each.beyond_spread) for each in found)
    usual = _change(median(each.throughput_change for each in found))
    numbers: Columns = {"Other run": _SPEED, "This run": _SPEED, "Throughput": _change, "Latency": _change}
    return Group(
        answer(
            f"Over {display.plural(len(found), 'load')}, the median change in throughput is {usual}.",
            f"At {clear} of them, the change is beyond the spread of the repeats.",
        ),
        Table(f"Against {_subject(before)}", {"Test": None, **numbers, "Beyond the spread": None}, rows),
    )


def _ratio_chart(labels: Sequence[str], judged: Sequence[Diagnosis]) -> Chart:
    lows, highs, ratios = zip(
        *(
            [
                x / each.predicted_iops.mid
                for x in (each.predicted_iops.low, each.predicted_iops.high, each.measured_iops)
            ]
            for each in judged
        ),
        strict=True,
    )
    ends = [x for pair in zip(lows, highs, strict=True) for x in (*pair, None)]
    band = chart.line("predicted, 80% range", ends, [n for n in range(len(lows)) for _ in range(3)], hoverinfo="skip")
    traces = [band | {"line": {"color": theme.GRID, "width": 12}}]
    for inside, name, colour, symbol in (
        (True, "within", theme.BLUE, "circle"),
        (False, "outside", theme.RED, "diamond"),
    ):
        rows = [n for n, each in enumerate(judged) if (each.verdict == "as_expected") == inside]
        traces += [
            chart.points(f"measured, {name} it", [ratios[n] for n in rows], rows, colour, symbol, hoverinfo="x")
        ] * bool(rows)
    xaxis = chart.log_axis("Measured over predicted (×)", [*lows, *highs, *ratios])
    layout = {"xaxis": xaxis, "yaxis": chart.rows_axis(labels) | {"ticktext": labels}, "shapes": [chart.rule(x=1)]}
    return Chart("Measured against predicted", traces, 140 + 22 * len(labels), showlegend=True, **layout)


def run_by_run(labels: Sequence[str], judged: Sequence[Diagnosis]) -> Block:
    """The verdict on each run, and where to look for those that are slow or fast."""
    rows = [
        (
            label,
            each.measured_iops,
            words.ranged(each.predicted_iops, lambda iops: display.format_count(iops, 2)),
            _VERDICTS[each.verdict],
            words.resource(each.suspect or each.bottleneck),
        )
        for label, each in zip(labels, judged, strict=True)
    ]
    columns = {"Test": None, "Measured IOPS": display.format_count, "Predicted IOPS": str, "Verdict": None}
    odd = [
        f"{label}: {each.explanation}."
        for label, each in zip(labels, judged, strict=True)
        if each.verdict in ("slow", "fast")
    ]
    idle = next((f"Not loaded: {each.explanation}." for each in judged if each.verdict == "not_loaded"), "")
    table = Table("Run by run", columns | {"Suspect, or limit": None}, rows, idle)
    return Group(table if rows else NOTHING, Bullets("Where to look", odd, "warning") if odd else NOTHING)


def against_prediction(results: Results, judged: Sequence[Diagnosis]) -> Block:
    """Each run beside the model's range for it, and for a slow one the resource to suspect."""
    if not judged:
        return Text("No run can be set against the model: that takes a load on Ceph, and a described cluster.")
    names = _names(results)
    labels = [names.get(each.run, each.run) for each in judged]
    limits = list(dict.fromkeys(f"{words.capital(text)}." for each in judged for text in each.warnings))
    return Group(
        *(_ratio_chart(labels[n : n + MOST_BARS], judged[n : n + MOST_BARS]) for n in range(0, len(judged), MOST_BARS)),
        run_by_run(labels, judged),
        Bullets("Limits of the prediction", limits, "note") if limits else NOTHING,
    )
