"""The inputs as they were read, each marked as given or defaulted."""

from dataclasses import replace

from sizing.planning import Option, Sizing
from sizing.planning.explain.readings import Reading, readings
from sizing.spec.site import Assumption
from sizing.spec.units import display
from sizing.views import words
from sizing.views.blocks import NOTHING, Block, Group, Mark, Table
from sizing.views.decorators import Result

_SIDE_BY_SIDE = 3
_YES_NO = {"True": "yes", "False": "no"}
_LABELS = {
    "survive.data": "Data survives the loss of",
    "survive.io": "I/O continues with the loss of",
    "survive.heal": "Room to heal after the loss of",
    "allowance": "Allowance on speed for production",
    "ceph.release": "Ceph release",
    "limits.max_nodes": "Most nodes",
    "limits.max_racks": "Most racks",
    "limits.max_power": "Most power",
    "limits.min_nodes": "Fewest nodes",
    "limits.max_network": "Fastest link",
    "limits.min_network": "Slowest link",
    "limits.max_node_capacity": "Most raw space in a node",
    "limits.max_rebuild": "Longest rebuild",
    "limits.min_cores_per_osd": "Fewest cores for an OSD",
    "limits.min_memory_channels": "Fewest memory channels filled",
    "ceph.ec_optimizations": "EC optimizations",
    "ceph.db_share": "DB flash, as a share of an HDD",
    "ceph.tuned": "Tuned for speed",
    "ceph.aged": "OSDs aged by use",
    "sites.count": "Sites",
    "sites.round_trip": "Round trip between sites",
    "virtual_machines.count": "Virtual machines",
    "virtual_machines.vcpus": "vCPUs of the virtual machines",
    "virtual_machines.memory": "Memory of the virtual machines",
    "virtual_machines.vcpus_per_core": "vCPUs to a core",
    "virtual_machines.largest": "Largest virtual machine",
    "virtual_machines.growth": "Yearly growth of the virtual machines",
    "virtual_machines.hosts": "Hosts of the virtual machines",
    "site.mesh": "Mesh, with no switch",
    "site.pue": "PUE",
    "site.psu_efficiency": "PSU efficiency",
    "site.hdd_failure_rate": "HDD failure rate",
    "site.subscription_per_tb": "Subscription per TB",
    "hyperconverged.cores": "Cores kept for virtual machines",
    "hyperconverged.memory": "Memory kept for virtual machines",
}


def label(key: str) -> str:
    """A key of a scenario in words."""
    if key.startswith("retire."):
        return f"'{key.removeprefix('retire.')}' must be gone within"
    name = key.removeprefix("limits.").removeprefix("site.")
    return _LABELS.get(key) or words.capital(name.replace(".", " ").replace("_", " "))


def _with_currency(result: Sizing | Option) -> list[Reading]:
    scenario = result.requirements.scenario
    budget = scenario.limits.budget and display.format_money(scenario.limits.budget.amount, scenario.site.currency, 12)
    read = result.readings if isinstance(result, Sizing) else readings(result.requirements)
    return [replace(each, value=budget) if budget and each.key == "limits.budget" else each for each in read]


def as_read(result: Sizing | Option) -> list[Reading]:
    """The inputs as they were given. Where a goal has scaled one, what the budget buys follows it."""
    sized = _with_currency(result)
    if not isinstance(result, Sizing) or result.scenario.goal == "cheapest":
        return sized
    asked = {(each.subject, each.key): each for each in readings(result.asked) if each.subject}
    pairs = ((each, asked.get((each.subject, each.key), each)) for each in sized)
    scaled = ("capacity today", "objects", "load")
    return [
        replace(given, value=f"{given.value}; the budget buys {each.value}")
        if each.key in scaled and each.value != given.value
        else each
        for each, given in pairs
    ]


def _value(reading: Reading | None) -> str | Mark | None:
    if reading is None:
        return None
    value = {"True": "yes", "False": "no"}.get(reading.value, reading.value)
    return value if reading.given else Mark(f"{value} ({reading.origin})", "muted")


def table(subject: Result) -> Block:
    """The workloads side by side, and then what holds for all of them. An infeasible scenario has these too."""
    if not isinstance(subject, Sizing | Option):
        return NOTHING
    read = {(each.subject, each.key): each for each in as_read(subject)}
    names = list(dict.fromkeys(name for name, _ in read if name))
    keys = list(dict.fromkeys(key for name, key in read if name))
    tables = []
    for start in range(0, len(names), _SIDE_BY_SIDE):
        some = names[start : start + _SIDE_BY_SIDE]
        rows = [[words.capital(key), *(_value(read.get((name, key))) for name in some)] for key in keys]
        tables.append(Table("Workloads, as read", dict.fromkeys(["Input", *(f"'{name}'" for name in some)]), rows))
    shared = [[label(key), _value(each)] for (name, key), each in read.items() if not name]
    note = "What is not marked was given."
    return Group(*tables, Table("The whole scenario, as read", dict.fromkeys(["Input", "Value"]), shared, note))


def in_words(assumption: Assumption) -> tuple[str, str]:
    """A site input's value and meaning, with yes and no where a file has true and false."""
    value = _YES_NO.get(assumption.value, assumption.value)
    return value, assumption.meaning.replace("false where", "no, if").replace("true where", "yes, if")


def site(subject: Result) -> Block:
    """Each input to the running costs, and where it came from. A charge that was left at nothing has no row."""
    owner = subject.scenario if isinstance(subject, Sizing) else subject.cluster
    rows = [
        [
            label(f"site.{each.key}"),
            *in_words(each),
            "given" if each.given else Mark(f"{each.source or 'estimate'} ({each.date})", "muted"),
        ]
        for each in owner.site.assumptions()
        if each.given or each.value not in (f"0 {owner.site.currency}", "none", "not priced")
        if each.key != "tiebreaker" or (owner.sites and owner.sites.stretched)
    ]
    return Table("Site inputs", dict.fromkeys(["Input", "Value", "Meaning", "From"]), rows)
