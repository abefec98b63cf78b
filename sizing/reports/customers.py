"""A CSV or XLSX sheet with one workload a row, as a scenario for each customer."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sizing.planning.inputs import anchored
from sizing.spec import files
from sizing.spec.base import Model
from sizing.spec.ceph import Ceph
from sizing.spec.errors import InputError, Place, Problem
from sizing.spec.files.sheet_headings import Columns
from sizing.spec.files.sheet_numbers import with_unit
from sizing.spec.files.sheets import Row, read_sheet
from sizing.spec.need import Need
from sizing.spec.protection import Survive
from sizing.spec.scenario import Limits, Scenario
from sizing.spec.site import Site
from sizing.spec.units.quantities import parse_bytes, parse_fraction
from sizing.spec.workload import Latency

_NEED: Place = ("workloads", 0)


def _places(model: type[Model], *parent: str | int, prefix: str = "") -> dict[str, Place]:
    keys = (field.alias or name for name, field in model.model_fields.items())
    return {f"{prefix}{key}": (*parent, key) for key in keys}


# Each column, and where it goes in a scenario. Of two equal keys, the later holds.
_PLACES: dict[str, Place] = {
    "name": ("name",),
    "customer": ("report", "customer"),
    **{key: place for key, place in _places(Need, *_NEED).items() if key not in ("name", "latency")},
    "workload": (*_NEED, "name"),
    **_places(Latency, *_NEED, "latency", prefix="latency."),
    **{key: (key,) for key in ("horizon", "goal", "failure_domain", "gateways", "monitors", "allowance")},
    **{key: (key,) for key in ("existing", "calibration")},
    **_places(Survive, "survive", prefix="survive."),
    **_places(Limits, "limits", prefix="limits."),
    **_places(Site, "site", prefix="site."),
    **_places(Ceph, "ceph", prefix="ceph."),
    **{f"hyperconverged.{key}": ("hyperconverged", key) for key in ("cores", "memory")},
    **{f"catalog.{key}": ("catalog", key) for key in ("parts", "prices")},
    "report.logo": ("report", "logo"),
    "report.company": ("report", "company"),
}
_HEADINGS = {
    "name": ("scenario", "scenario name", "project", "deal", "opportunity", "title"),
    "customer": ("customer name", "client", "client name", "account", "company", "organisation", "organization"),
    "workload": ("workload name", "use case"),
    "interface": ("protocol", "type", "storage type", "workload type"),
    "capacity": ("usable capacity", "usable", "data", "size", "storage", "capacity today"),
    "growth": ("growth rate", "capacity growth", "data growth", "cagr"),
    "io_size": ("i/o size", "block size"),
    "objects": ("object count",),
    "reads": ("read", "read share", "read ratio"),
    "throughput": ("bandwidth",),
    "protection": ("data protection", "redundancy", "replication"),
    "latency.mean": ("latency", "mean latency", "average latency", "max latency"),
    **{f"latency.{tail}": (f"{tail} latency",) for tail in ("p95", "p99", "p99.9", "p99.99")},
    "horizon": ("term", "period"),
    "survive.data": ("survive", "failures to tolerate", "ftt"),
    "site.electricity": ("electricity price", "power price", "price per kwh"),
    "ceph.release": ("ceph",),
    "report.company": ("prepared by",),
}
# Headings that give bare numbers their unit in words.
_WITH_UNIT = {
    "years": ("horizon", "years", ("horizon years", "term years")),
    "growth pct": ("growth", "%", ("growth percent",)),
    "reads pct": ("reads", "%", ("read pct", "read percent", "reads percent")),
}
# Alone, these may well mean something else in a list of customers.
_VAGUE = ("staff", "salary", "support", "spares", "carbon", "full", "recovery", "io", "heal", "cores", "memory", "mean")
_FILES = ("existing", "calibration", "catalog.parts", "catalog.prices", "report.logo")
_LISTS = ("media", "limits.media", "limits.node_models")
_TEXT = ("name", "customer", "workload", "report.company", "ceph.release", *_FILES, *_LISTS)
_INTERFACES = {
    "rbd": "rbd|block|iscsi|san|nvme-?of|vms?|cinder",
    "s3": "s3|objects?|rgw|swift|buckets?",
    "cephfs": "cephfs|files?|file ?system|nfs|smb|cifs|nas|posix",
    "rados": "rados",
}
# How a heading says what a growth is over, and how many of those periods a year has.
_PERIODS = {
    "year": (r"(per |a |/ ?)?(year|yr|annum)|yearly|annual(ly)?|p\.?a\.?|yoy|y/y", 1),
    "quarter": (r"(per |a |/ ?)?(quarter|qtr)|quarterly|qoq|q/q", 4),
    "month": (r"(per |a |/ ?)?(month|mo)|monthly|p\.m\.|mom|m/m", 12),
    "week": (r"(per |a |/ ?)?(week|wk)|weekly", 365 / 7),
    "day": (r"(per |a |/ ?)?day|daily", 365),
}
_GROWTHS = ("growth", "load_growth", "growth pct")
_AS_ASKED = "required|needed|target|approx\\.?|est\\.?|estimated"
_QUALIFIERS = {
    **dict.fromkeys(_GROWTHS, {name: pattern for name, (pattern, _) in _PERIODS.items()}),
    "capacity": {"as read": f"usable|net|today|now|current|initial|{_AS_ASKED}"},
    **dict.fromkeys(("iops", "throughput"), {"as read": f"peak|max|total|sustained|{_AS_ASKED}"}),
    **dict.fromkeys(("latency.mean", "io_size", "object_size"), {"as read": f"mean|average|avg|{_AS_ASKED}"}),
    "site.electricity": {"as read": "(per |/ ?)kwh"},
}
_NAMES = ("customer", "name")
_TOTAL = re.compile(r"(?i)((grand|sub)[ -]?)?(totals?|sum|summe|gesamt(summe)?|totale|totaal|average)\W*(\(.*\))?")


@dataclass(frozen=True)
class Customer:
    """The rows of one scenario, the first of which is at `place`. Without a `scenario`, `error` says what is wrong."""

    line: int
    place: str
    name: str
    scenario: Scenario | None = None
    error: str | None = None


@dataclass(frozen=True)
class CustomerSheet:
    customers: list[Customer]
    warnings: list[str]


def _columns() -> Columns:
    """`site.pue` is also headed `pue`, as no other column is."""
    columns = {key: list(_HEADINGS.get(key, ())) for key in _PLACES}
    taken = {*columns, *(heading for headings in columns.values() for heading in headings)}
    for key, headings in columns.items():
        own = key.partition(".")[2]
        if own and own not in (*taken, *_VAGUE):
            headings.append(own)
    columns |= {key: list(others) for key, (_, _, others) in _WITH_UNIT.items()}
    money = ("limits.budget", "site.electricity", "site.rack_space", "site.salary")
    return Columns(columns, needs=[("capacity", "objects")], text=_TEXT, money=money, qualifiers=_QUALIFIERS)


def _interface_in(text: str) -> str | None:
    """The one interface that words such as `S3 backup` or `NFS` name."""
    named = [name for name, words in _INTERFACES.items() if re.search(rf"(?i)\b({words})\b", text)]
    return named[0] if len(named) == 1 else None


def _yearly(cell: str, heading_periods: frozenset[str]) -> str:
    """A growth over the period that its cell or else its heading names, compounded over a year."""
    periods = list(heading_periods)
    for name, (pattern, _) in _PERIODS.items():
        if match := re.fullmatch(rf"(?i)(.*%)\s*({pattern})", cell):
            cell, periods = match[1], [name]
    if len(periods) > 1:
        raise ValueError(f"its heading names a {' and a '.join(sorted(periods))}. Keep one")
    if periods in ([], ["year"]):
        return cell
    share = parse_fraction(cell, signed=True)
    if not -1 < share <= 1:
        raise ValueError(f"'{cell}' a {periods[0]} is out of range. Give the growth over a year")
    return f"{100 * ((1 + share) ** _PERIODS[periods[0]][1] - 1):.10g}%"


def _cells(row: Row) -> dict[str, Any]:
    """The row by the keys of `_PLACES`. A spreadsheet's cell may hold line breaks, which a name may not."""
    cells: dict[str, Any] = {
        key: " ".join(cell.split()) if key in (*_NAMES, "workload") else cell for key, cell in row.cells.items()
    }
    for heading in [key for key in cells if key in (*_WITH_UNIT, *_GROWTHS)]:
        key, unit, _ = _WITH_UNIT.get(heading, (heading, None, ()))
        try:
            if key != heading and key in cells:
                raise ValueError(f"two columns give the {key}. Keep one")
            cell = with_unit(cells.pop(heading), unit)
            cells[key] = _yearly(cell, row.qualifiers(heading)) if heading in _GROWTHS else cell
        except ValueError as error:
            raise InputError("", [Problem((key,), str(error))]) from None
    for key in cells.keys() & _LISTS:
        cells[key] = [item.strip() for item in cells[key].replace(";", ",").split(",")]
    if interface := _interface_in(cells.get("interface") or cells.get("workload", "")):
        cells["interface"] = interface
    return cells


def _faults(row: Row, problems: Sequence[Problem], path: Path) -> list[str]:
    return [Problem(problem.place, problem.message).describe(f"{path}, {row.place}") for problem in problems]


def _name_workloads(rows: list[dict[str, Any]]) -> None:
    """Give each row's workload a name of its own."""
    taken: set[str] = set()
    for cells in rows:
        wanted = cells.get("workload") or (cells.get("interface", "data") if len(rows) > 1 else "data")
        names = (wanted, *(f"{wanted} {number}" for number in range(2, len(rows) + 2)))
        cells["workload"] = next(name for name in names if name not in taken)
        taken.add(cells["workload"])


def _scenario(rows: Sequence[Row], path: Path) -> Scenario:
    """Each row is a workload. What holds for the whole scenario may stand in any of them, or alike in several."""
    faults, read = [], []
    for row in rows:
        try:
            faults += _faults(row, row.problems, path)
            read.append(_cells(row))
        except InputError as error:
            faults += _faults(row, error.problems, path)
    if faults:
        raise InputError("\n".join(faults))
    _name_workloads(read)
    keys: dict[Any, Any] = {"workloads": [{} for _ in rows]}
    given: dict[str, Row] = {}
    for position, (row, cells) in enumerate(zip(rows, read, strict=True)):
        for column, cell in cells.items():
            *parents, key = (position if step == 0 else step for step in _PLACES[column])
            holder = keys
            for parent in parents:
                holder = holder[parent] if isinstance(parent, int) else holder.setdefault(parent, {})
            first = given.setdefault(column, row)
            if str(holder.setdefault(key, cell)).casefold() != str(cell).casefold():
                raise InputError(
                    f"{path}, {row.place}: {column}: '{cell}' differs from '{holder[key]}' on {first.place}, and rows "
                    "of one customer are one scenario. Make them agree, or part them with a 'project' column"
                )
    keys.setdefault("name", read[0].get("customer", f"Row {rows[0].line}"))
    try:
        return files.validate(Scenario, keys)
    except InputError as error:
        located = (_in_its_cell(problem, rows, given) for problem in error.problems)
        raise InputError("\n".join(fault for row, each in located for fault in _faults(row, [each], path))) from None


def _in_its_cell(problem: Problem, rows: Sequence[Row], given: dict[str, Row]) -> tuple[Row, Problem]:
    """The row that a scenario's problem comes from, and the problem under its column's name."""
    place, row = problem.place, None
    if place[:1] == ("workloads",) and place[1:] and isinstance(position := place[1], int):
        place, row = (*_NEED, *place[2:]), rows[position]
    column = next((column for column, own in _PLACES.items() if own == place[: len(own)]), None)
    return row or given.get(column or "", rows[0]), Problem((column,) if column else place[-1:], problem.message)


def _customer(rows: Sequence[Row], path: Path) -> Customer:
    first = rows[0]
    name = ": ".join(dict.fromkeys(first.cells[key] for key in _NAMES if key in first.cells)) or f"Row {first.line}"
    try:
        return Customer(first.line, first.place, name, anchored(_scenario(rows, path), path.parent))
    except InputError as error:
        return Customer(first.line, first.place, name, error=str(error))


def _owner(row: Row) -> tuple[str, ...]:
    """Whose row it is, in any letter case. Empty where it does not say."""
    names = tuple(" ".join(row.cells.get(key, "").casefold().split()) for key in _NAMES)
    return names if any(names) else ()


def _is_total(row: Row, above: Sequence[Row]) -> bool:
    """Whether a row sums up those above it: by its label, or by its capacity where it has no label."""
    if not above:
        return False
    if labels := [row.cells[key] for key in (*_NAMES, "workload", "interface") if key in row.cells]:
        of_the_last = rf"(?i)^{re.escape(above[-1].cells.get('customer', ''))} | (all )?(customers|clients)$"
        return any(_TOTAL.fullmatch(re.sub(of_the_last, "", label)) for label in labels)
    try:
        own, *others = (parse_bytes(each.cells.get("capacity")) for each in (row, *above))
    except ValueError:
        return False
    return len(others) > 1 and math.isclose(own, sum(others), rel_tol=0.005)


def _by_customer(rows: Sequence[Row]) -> tuple[list[list[Row]], list[Row]]:
    """The rows of each scenario, and the totals. A workload without a customer is that of the row above."""
    scenarios: dict[object, list[Row]] = {}
    above: list[Row] = []
    totals = []
    owner: object = None
    for row in rows:
        above = above if above and above[-1].table is row.table else []
        if _is_total(row, above):
            totals.append(row)
            continue
        continues = above and isinstance(owner, tuple) and row.cells.keys() & {"workload", "interface"}
        owner = _owner(row) or (owner if continues else row.place)
        scenarios.setdefault(owner, []).append(row)
        above.append(row)
    return list(scenarios.values()), totals


def _places_of(rows: Sequence[Row]) -> str:
    """`lines 2, 3, 5`."""
    places = ", ".join(row.place for row in rows[:10])
    places = (
        places if rows[0].table.tab else places.replace(", line", ",").replace("line", "line" + "s" * (len(rows) > 1))
    )
    return places + f" and {len(rows) - 10:,} more" * (len(rows) > 10)


def _assumptions(scenarios: list[list[Row]], totals: list[Row]) -> Iterator[str]:
    """What was made of the rows that the sheet does not say outright."""
    if totals:
        yield f"{_places_of(totals)}: taken for a total, and not sized."
    for rows in scenarios:
        if len(rows) > 1 and not all(_owner(row) and row.cells.keys() & {"workload", "interface"} for row in rows):
            yield f"{_places_of(rows)}: sized together, as the workloads of one customer."
    rows = [row for rows in scenarios for row in rows if "interface" not in row.cells]
    if unnamed := [row for row in rows if not _interface_in(row.cells.get("workload", ""))]:
        yield f"{_places_of(unnamed)}: sized as block storage, the default. Give an 'interface': block, object or file."


def read_customers(path: str | Path) -> CustomerSheet:
    """A customer with a bad row carries its error. Only a file without a table, or without rows, raises InputError."""
    sheet, path = read_sheet(path, _columns()), Path(path)
    if not sheet.rows:
        raise InputError(f"{path}: has headings and no rows. Add a row for each customer")
    scenarios, totals = _by_customer(sheet.rows)
    warnings = [f"{path.name}: {warning}" for warning in sheet.warnings]
    warnings += [f"{path.name}, {warning}" for warning in _assumptions(scenarios, totals)]
    return CustomerSheet([_customer(rows, path) for rows in scenarios], warnings)
