"""Pools of the harness's own, each with its own rule."""

from dataclasses import dataclass

from harness.plans.adapt import helper_pg_num, pg_num_for
from harness.plans.sweep import ON_CEPHFS
from harness.run.context import RunContext, fresh_name
from harness.run.lab_facts import LabFacts
from sizing.capacity import Rule
from sizing.capacity.tolerance import STRETCHED
from sizing.deploy import crush_rules
from sizing.evidence.archive import Case
from sizing.spec.protection import Protection

_APPLICATIONS = {"rbd": "rbd", "rados": "cephlab", "s3": "rgw", "s3_fill": "rgw"}
_APPLICATIONS |= {"cephfs": "cephfs", "cephfs_metadata": "cephfs", "recovery": "cephlab"}
_MOST_ISA_PARITY = 4
_DELETION_S = 6 * 3600


@dataclass(frozen=True)
class Pools:
    """`metadata` is replicated: RBD's headers, a bucket index or CephFS's. It is `data` itself where that will do."""

    data: str
    metadata: str
    file_system: str | None = None


def key(case: Case) -> tuple[object, ...]:
    """Cases with the same key can share their pools."""
    code = case.protection, case.sites, case.stripe_unit_bytes, case.ec_optimizations
    return _APPLICATIONS[case.tool], *code, case.pg_num, case.failure_domain, case.device_class, case.index


def _create(context: RunContext, case: Case) -> str:
    assert case.protection and case.failure_domain
    protection, pg_num = case.protection, case.pg_num
    name, root, device_class = fresh_name(), context.facts.root, case.device_class
    if protection.erasure:
        context.journal.note(["ceph", "osd", "erasure-code-profile", "rm", name])
    context.journal.note(["ceph", "osd", "crush", "rule", "rm", name])
    context.journal.note(["ceph", "osd", "pool", "rm", name, name, "--yes-i-really-really-mean-it"], deletes_pool=name)
    rule = Rule.of(protection, case.failure_domain, case.sites or 1)
    if rule.msr and context.inventory.disposable:
        context.run(*crush_rules.MSR_CLIENTS.split())
    if written := not crush_rules.by_a_command(rule, protection.erasure):
        call = crush_rules.add_rule(name, rule, protection.erasure, device_class, major=context.facts.major, root=root)
        context.run("sh", "-euc", f"{crush_rules.ADD_RULE}\n{call}")
    if protection.erasure:
        place = [f"crush-root={root}", *(f"{key}={value}" for key, value in crush_rules.profile_place(rule).items())]
        place += [f"crush-device-class={device_class}"] if device_class else []
        place += [f"stripe_unit={case.stripe_unit_bytes}"] if case.stripe_unit_bytes else []
        if protection.m > _MOST_ISA_PARITY:  # Tentacle's default plugin, ISA, has no Reed-Solomon code so wide.
            place += ["plugin=jerasure", "technique=reed_sol_van"]
        context.ceph("osd", "erasure-code-profile", "set", name, f"k={protection.k}", f"m={protection.m}", *place)
        kind = ["erasure", name, *[name] * written]
    else:
        if not written:
            place = [root, crush_rules.bucket_type(rule.domain), *filter(None, [device_class])]
            context.ceph("osd", "crush", "rule", "create-replicated", name, *place)
        kind = ["replicated", name, f"--size={protection.width}"]
    context.ceph("osd", "pool", "create", name, pg_num, pg_num, *kind, "--autoscale-mode=off")
    if protection.erasure and case.index is None:  # RBD needs it, and without it rados bench rounds its size up.
        context.ceph("osd", "pool", "set", name, "allow_ec_overwrites", "true")
    if protection.erasure and case.ec_optimizations:
        context.ceph("osd", "pool", "set", name, "allow_ec_optimizations", "true")
    if case.tool not in ON_CEPHFS:  # A file system names its pools' application itself.
        context.ceph("osd", "pool", "application", "enable", name, _APPLICATIONS[case.tool])
    return name


def _clean(context: RunContext, pool: str, pg_num: int) -> bool:
    pgs = context.ceph("pg", "ls-by-pool", pool).get("pg_stats", [])
    return sum({"active", "clean"} <= set(pg["state"].split("+")) for pg in pgs) == pg_num


def _no_strays(context: RunContext) -> bool:
    """Whether the OSDs hold only the PGs of present pools. Deleting a pool loads them long after the command ends."""
    held = sum(osd["num_pgs"] for osd in context.ceph("pg", "dump", "osds")["osd_stats"])
    return held <= sum(pool["pg_num"] * pool["size"] for pool in context.ceph("osd", "pool", "ls", "detail"))


def wait_for_deletions(context: RunContext) -> None:
    context.wait(lambda: _no_strays(context), "the OSDs to finish deleting an earlier pool", _DELETION_S)


def _helper(case: Case) -> Case:
    assert case.protection and case.pg_num
    copies = STRETCHED if case.sites == 2 else Protection(1, min(case.protection.m, 2))
    return case.model_copy(update={"protection": copies, "pg_num": helper_pg_num(case.pg_num)})


def metadata_case(facts: LabFacts, case: Case) -> Case:
    """The helper pool of a file system's metadata. Beside HDDs it is on flash if there is enough.

    As in a design, that is the flash in the same hosts where they have any.
    """
    helper = _helper(case)
    assert helper.protection and helper.pg_num and helper.failure_domain
    osds, places, width = facts.state.osds, facts.state.under(facts.root), helper.protection.width
    classes = {osd.device_class for osd in osds.values() if osd.device_class}
    hdds = {name for name in classes if any("hdd" in (name, osds[osd].media) for osd in facts.osd_ids(name))}
    hosts = {name: {places[osd].get("host") for osd in facts.osd_ids(name)} for name in classes}
    wide = [name for name in sorted(classes - hdds) if facts.domains(helper.failure_domain, name) >= width]
    if case.device_class not in hdds or not wide:
        return helper
    flash = max(wide, key=lambda name: len(hosts[name] & hosts[str(case.device_class)]))
    present = [facts.state.osds[osd].pgs or 0 for osd in facts.osd_ids(flash)]
    pg_num = min(helper.pg_num, pg_num_for(len(present), width, max(present)))
    return helper.model_copy(update={"device_class": flash, "pg_num": pg_num})


def _ready(context: RunContext, cases: list[Case]) -> list[str]:
    made = {_create(context, case): case.pg_num or 0 for case in cases}
    context.wait(
        lambda: all(_clean(context, *pool) for pool in made.items()), "the new pool's PGs to be active and clean"
    )
    wait_for_deletions(context)
    return list(made)


def create_helper(context: RunContext, case: Case) -> str:
    """One more small replicated pool on a case's drives."""
    return _ready(context, [_helper(case)])[0]


def create(context: RunContext, case: Case) -> Pools:
    assert case.protection
    cases = [case]
    if case.tool in ON_CEPHFS:
        cases.append(metadata_case(context.facts, case))
    elif case.index or (case.tool == "rbd" and case.protection.erasure):
        cases.append(_helper(case))
    names = _ready(context, cases)
    return Pools(names[0], names[-1])
