"""The obvious alternatives to a recommendation, and why each lost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from sizing.capacity import failures, offers
from sizing.capacity.arrays import Array
from sizing.capacity.tolerance import outlasts_a_site
from sizing.planning.constraints import limits
from sizing.planning.constraints.small_io import writes_small_blocks
from sizing.planning.describe import describe_resource
from sizing.planning.explain import lifted_rules
from sizing.planning.explain.options import largest_need, main_tier, quotes
from sizing.planning.option import REPLACE, Option
from sizing.planning.requirements import Requirements
from sizing.planning.search.cheapest import DEAREST_EXPANSION
from sizing.planning.search.compose import compose
from sizing.planning.search.designs import Designs
from sizing.planning.search.expansion.growth import DRIVES, MOST_NEW_NODES, NOTHING
from sizing.planning.search.expansion.ways import ExpansionSearch
from sizing.planning.search.families import Family
from sizing.planning.search.new_cluster import Search
from sizing.planning.search.tiers import Only, every_node
from sizing.planning.search.to_plan import set_by
from sizing.planning.virtual_machines import HYPERCONVERGED, SEPARATE
from sizing.spec.need import Need
from sizing.spec.protection import Protection
from sizing.spec.units import display

_ASKED_ABOUT = tuple(map(Protection.parse, ("2x", "3x", "4+1", "4+2", "8+3")))
_FOUND_FAMILIES = 4
_NOTABLE_SAVING = 0.005


@dataclass(frozen=True)
class Rejection:
    """A design that lost. `tco` and `nodes` are those of the best such design, where there is one.

    One that is `ruled_out` would lose whatever it cost.
    """

    design: str
    reason: str
    tco: float | None = None
    nodes: int | None = None
    ruled_out: bool = True

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def broken_limits(totals: dict[str, Any], requirements: Requirements) -> list[str]:
    """Each limit that one design's totals pass."""
    figures = {name: float(np.max(totals[name])) for name in limits.bounds(requirements)}
    return [
        limits.excess(name, figures[name], requirements)
        for name, most in limits.bounds(requirements).items()
        if figures[name] > most
    ]


def alternatives(near_best: Sequence[Designs], options: Sequence[Option]) -> list[Rejection]:
    """One node fewer, each quote, other drives, protections and hosts, a rule lifted, and what else came close."""
    winner = near_best[0]
    rejected = [
        *_one_fewer(options[0]),
        *_other_quotes(winner, options),
        *_bigger_drives(winner),
        *_other_flash(winner),
    ]
    rejected += [*_other_protections(winner), *_other_media(winner), *_other_hosts(winner), *_without_a_rule(winner)]
    others = sorted((Designs.best_of([each]) for each in near_best[1:]), key=lambda each: each["tco"][0])
    rejected += [_lost(each.family, each, winner) for each in others[: 1 + _FOUND_FAMILIES]]
    offered = {option.family for option in options}
    return list({each.design: each for each in reversed(rejected) if each.design not in offered}.values())[::-1]


def _best(requirements: Requirements, winner: Designs | None, only: Only) -> Designs | None:
    """The winner with its main tier searched anew or, without one, a single tier: within the limits if any is."""
    for each in (requirements, limits.without(requirements)) if limits.bounds(requirements) else (requirements,):
        search = Search(each)
        if found := search.rearranged(winner, main_tier(winner), only) if winner else search.on_one_tier(only):
            return found
    return None


def _like(winner: Designs, more: Only = every_node) -> Only:
    """The nodes of the main tier's own kind."""
    own = winner.tiers[main_tier(winner)].candidates
    like = (own.builds.kind, own.arrangement)
    return lambda family: more(family) if (family.kind.kind, family.arrangement) == like else None


def _lost(name: str, design: Designs | None, winner: Designs, objection: str = "") -> Rejection:
    if design is None:
        return Rejection(name, objection or "No number of such nodes meets the latency, or fits the racks.")
    tco, nodes, currency = float(design["tco"][0]), int(design["nodes"][0]), winner.requirements.scenario.site.currency
    difference = tco - winner["tco"][0]
    amount = display.format_money(abs(difference), currency)
    share = abs(difference) / winner["tco"][0]
    percent = display.format_percent(share, 2 if share < 1 else 3)
    size = f"{display.plural(nodes, 'node')}, set by {describe_resource(set_by(design))}"
    if broken := broken_limits(design.figures, winner.requirements):
        objection = f"{objection} It takes {', and '.join(broken)}.".strip()
    price = f"would save {amount} ({percent})" if difference < 0 else f"costs {amount} ({percent}) more to own"
    return Rejection(name, f"{objection} It {price}, with {size}.".strip(), tco, nodes, bool(objection))


def _one_fewer(option: Option) -> Iterator[Rejection]:
    cluster = option.cluster
    largest = max(cluster.nodes, key=lambda group: group.count)
    step = largest.nodes_per_chassis * option.requirements.sites
    fewer = largest.model_copy(update={"count": largest.count - step})
    smaller = cluster.model_copy(update={"nodes": tuple(fewer if g is largest else g for g in cluster.nodes)})
    if fewer.count > option.lost_domains and (unmet := option.shortfalls(smaller)):
        nodes, reason = option.nodes - step, "; ".join(each.explanation for each in unmet[:2])
        yield Rejection(f"{nodes} of the same nodes", f"{reason[0].upper()}{reason[1:]}.", nodes=nodes)


def _bigger_drives(winner: Designs) -> Iterator[Rejection]:
    requirements, own = winner.requirements, winner.tiers[main_tier(winner)].candidates
    sizes, drives = requirements.tables.drives["size_bytes"], requirements.tables.drives
    offered = [sizes[at] for at in drives.offered if drives.parts[at].media == own.builds.media]
    for size in sorted({each for each in offered if each > sizes[own.builds.drive[0]]}, reverse=True):

        def of_that_size(family: Family, size: float = size) -> Array:
            return sizes[family.kind.drive] == size

        if design := _best(requirements, winner, _like(winner, of_that_size)):
            yield _lost(f"Bigger drives: {display.format_bytes(size, 4)}", design, winner)
            return


def _other_quotes(winner: Designs, options: Sequence[Option]) -> Iterator[Rejection]:
    """Each named node model that did not win, at its own best count, with what is wrong with it."""
    requirements = winner.requirements
    for name, own in quotes(requirements) if requirements.parts.only_models and requirements.parts.models[1:] else ():
        option = next((each for each in options if name in each.labels), None)
        if option is None:
            design = Search(limits.without(own)).run()
            yield _lost(name, design, winner, "" if design else why_unfit(own))
        elif option is not options[0] and option.design:
            lost = _lost(name, option.design, winner)
            faults = [text.partition(": ")[2] for text in option.capacity.warnings if text.startswith("Node")]
            yield replace(lost, reason=" ".join([lost.reason, *(each[0].upper() + each[1:] for each in faults)]))


def _other_flash(winner: Designs) -> Iterator[Rejection]:
    """QLC in place of TLC, or the other way round, whether or not the scenario allows it."""
    requirements, own = winner.requirements, winner.tiers[main_tier(winner)].candidates
    if own.builds.media == "hdd" or requirements.parts.only_models:
        return
    is_qlc = bool(own.builds.on_qlc(requirements.tables)[0])
    flash = "tlc" if is_qlc else "qlc"
    barred = next((need for need in own.needs if not requirements.allows(need, own.builds.media, flash)), None)
    if barred:
        needs = (
            n.model_copy(update={"media": (own.builds.media,)}) if n in own.needs else n for n in requirements.needs
        )
        requirements = requirements.with_changes(workloads=tuple(needs)).with_limits(media=())
    if design := _best(
        requirements, winner, _like(winner, lambda family: family.kind.on_qlc(requirements.tables) != is_qlc)
    ):
        objection = f"The scenario asks for {'QLC' if is_qlc else 'TLC'}." if barred else ""
        yield _lost(f"{flash.upper()} drives", design, winner, objection)


def _other_hosts(winner: Designs) -> Iterator[Rejection]:
    """The virtual machines on hosts of their own in place of the OSD nodes, or the other way round."""
    requirements = winner.requirements
    if machines := requirements.scenario.virtual_machines:
        together = any(tier.candidates.arrangement.machines == HYPERCONVERGED for tier in winner.tiers)
        other = machines.model_copy(update={"hosts": SEPARATE if together else HYPERCONVERGED})
        changed = requirements.with_changes(virtual_machines=other)
        design = Search(changed).run() or Search(limits.without(changed)).run()
        objection = f"The scenario asks for {machines.hosts} hosts." if machines.hosts else ""
        name = "Separate compute and storage nodes" if together else "Hyperconverged nodes"
        yield _lost(name, design, winner, objection or ("" if design else "No such nodes meet the scenario."))


def _without_a_rule(winner: Designs) -> Iterator[Rejection]:
    """Each rule that costs something, on the winner's own kind of node."""
    at, under = main_tier(winner), winner["tco"][0] * (1 - _NOTABLE_SAVING)
    builds = winner.tiers[at].candidates.builds
    for rule in lifted_rules.rules(winner.requirements, builds):
        search = Search(winner.requirements.with_limits(**rule.limits), under=under, media=builds.media)
        if (design := search.rearranged(winner, at, _like(winner))) and design["tco"][0] <= under:
            yield _lost(rule.name, design, winner, rule.risk)


def _other_protections(winner: Designs) -> Iterator[Rejection]:
    """For the largest workload, with the others protected as they are."""
    requirements, need = winner.requirements, largest_need(winner.requirements)
    used = {
        n.name: p
        for tier in winner.tiers
        for n, p in zip(tier.candidates.needs, tier.candidates.protections(), strict=True)
    }
    asked_about = (*_ASKED_ABOUT[1::2], *requirements.protections_for(need)) if requirements.sites > 1 else _ASKED_ABOUT
    for protection in (each for each in dict.fromkeys(asked_about) if each != used[need.name]):
        if requirements.sites > 1 and not outlasts_a_site(protection, requirements.sites):
            why = "Stretch mode takes only 4x." if requirements.stretched else "I/O would stop with a site lost."
            yield Rejection(f"{protection} across {requirements.sites} sites", why)
            continue
        named = used | {need.name: protection}
        needs = tuple(each.model_copy(update={"protection": named[each.name]}) for each in requirements.needs)
        if design := _best(requirements.with_changes(workloads=needs), winner, _like(winner)):
            cheaper = design["tco"][0] < winner["tco"][0] and not broken_limits(design.figures, requirements)
            yield _lost(design.family, design, winner, _objection(requirements, need, protection, cheaper))


def _objection(requirements: Requirements, need: Need, protection: Protection, cheaper: bool) -> str:
    """Why the search passes a protection over, whatever it costs."""
    domain, survive = requirements.scenario.failure_domain, requirements.survive
    if not offers(protection, survive):
        offered = failures(protection, protection.width)
        if offered.data_survives < survive.data:
            return f"Data survives {display.plural(offered.data_survives, domain)} lost, not {survive.data}."
        return f"I/O continues with {display.plural(offered.io_continues, domain)} down, not {survive.io}."
    if need.protection:
        return f"The scenario asks for {need.protection}."
    if protection.m == 1:
        return f"It has no redundancy left while a {domain} is down."
    if cheaper and (requirements.holds_disks(need) or any(map(writes_small_blocks, requirements.needs))):
        return (
            "Each small random write would read and rewrite a whole stripe, and little evidence covers that. "
            f"To size it all the same, set protection: {protection}."
        )
    return ""


def _other_media(winner: Designs) -> Iterator[Rejection]:
    """All the workloads together on each other kind of node."""
    requirements, needs = winner.requirements, winner.requirements.needs
    own = [(tier.candidates.builds.kind, tier.candidates.builds.has_flash) for tier in winner.tiers]
    for kind in (each for each in compose(requirements, needs) if not each.has_flash and [(each.kind, False)] != own):
        name = f"Everything on {kind.kind}" if needs[1:] else kind.kind
        if barred := next((need for need in needs if not requirements.allows(need, kind.media)), None):
            yield Rejection(name, _why_barred(requirements, barred))
        elif not kind.holds_keys_of(needs):
            yield Rejection(f"{name} with no flash", "Bucket indexes and CephFS metadata belong on flash.")
        else:

            def alone(family: Family, kind: object = kind) -> Array | None:
                return every_node(family) if family.kind is kind and not any(family.on_flash) else None

            design = _best(requirements, None, alone)
            yield _lost(design.family if design else name, design, winner)


def _why_barred(requirements: Requirements, need: Need) -> str:
    if named := need.media or requirements.scenario.limits.media:
        return f"'{need.name}' is limited to {', '.join(named)}."
    return "Stretch mode takes no HDDs." if requirements.stretched else "The disks of virtual machines belong on flash."


def why_unfit(requirements: Requirements) -> str:
    """Why no count of the one node model that some requirements allow will do."""
    if not compose(requirements, requirements.needs):
        return "It is under Ceph's floors for CPU or memory, or outside the limits on links and node size."
    return "No number of them has the media, meets the latency or fits the racks."


def not_expanded(search: ExpansionSearch, options: Sequence[Option]) -> list[Rejection]:
    """Why the ways to grow that are not among the options do not work."""
    kinds, rejected = {option.expansion.kind for option in options if option.expansion}, []
    limited = " within the limits" * bool(limits.bounds(search.start.requirements))
    if impossible := search.start.requirements.contradiction:
        rejected.append(Rejection("An expansion", impossible))
    elif NOTHING not in kinds and (short := search.unmet()):
        reason = f"On {describe_resource(short.device_class)}, {short.unmet[0]}."
        rejected.append(Rejection("Adding nothing", reason))
        if DRIVES not in kinds:
            too_few = f"{display.plural(short.bays, 'free bay')} would not be enough{limited}. {reason}"
            rejected.append(
                Rejection("Drives into free bays alone", too_few if short.bays else "The file gives no free_bays.")
            )
        if kinds <= {REPLACE}:
            dear = f"No number of them is enough{limited} for under {DEAREST_EXPANSION} times the cost of a replacement"
            too_few = dear if kinds else f"Up to {MOST_NEW_NODES:,} more would not be enough{limited}"
            rejected.append(Rejection("New nodes", f"{too_few}. {reason}"))
    return rejected + [Rejection("Replacing the cluster", f"No new cluster meets the scenario{limited}.")] * (
        REPLACE not in kinds
    )
