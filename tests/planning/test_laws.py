"""The laws that every answer obeys, as docs/search.md states them. `make test-laws` runs 500 scenarios."""

import json
import math
import os
import re
from collections import Counter
from copy import deepcopy
from functools import cached_property
from random import Random

import pytest

from sizing.planning import predict, size
from sizing.planning.constraints import shortfalls
from sizing.planning.constraints.small_io import SMALL_IO
from sizing.planning.describe import describe_cluster
from sizing.planning.inputs import with_files
from sizing.planning.requirements import Requirements
from sizing.planning.search.cheapest import best_design
from sizing.planning.tier import ClusterTier
from sizing.spec.cluster import Cluster
from sizing.spec.files import validate
from sizing.spec.scenario import Scenario
from tests.planning.random_deals import random_deal

SEEDS = range(*map(int, os.environ.get("LAW_SEEDS", "1:11").split(":")))
EQUAL = 1 + 1e-6
NEEDS = ("capacity", "iops", "growth", "latency", "load_growth", "mirror", "snapshots", "retention", "metadata_ops")
TOTALS = ("budget", "max_nodes", "max_racks", "max_power")


def sized(keys):
    return size(validate(Scenario, keys))


def tco(keys):
    """Of the recommendation alone, without the options beside it."""
    best = best_design(Requirements.of(validate(Scenario, keys)))
    return best.cost.tco if best else math.inf


def scaled(text, factor):
    number, unit = text.split()
    return f"{float(number) * factor!r} {unit}"


def more_data(need, factor):
    return {key: scaled(need[key], factor) for key in ("capacity", "daily") if key in need}


def mirror_of(requirements):
    return requirements.mirror and requirements.mirror.option()


class Deal:
    def __init__(self, seed, folder):
        self.seed, self.folder, self._keys = seed, folder, random_deal(seed, folder)

    @property
    def keys(self):
        return deepcopy(self._keys)

    @property
    def unlimited(self):
        return self.keys | {"limits": {key: value for key, value in self.keys["limits"].items() if key not in TOTALS}}

    @cached_property
    def answer(self):
        return sized(self.keys)

    @cached_property
    def free(self):
        """The answer without limits on the totals, which nearly always has options."""
        return self.answer if self.unlimited == self.keys else sized(self.unlimited)

    @property
    def tco(self):
        return self.answer.options[0].cost.tco if self.answer.feasible else math.inf

    @property
    def options(self):
        return self.answer.options or self.free.options


@pytest.fixture(scope="module", params=SEEDS)
def deal(request, tmp_path_factory):
    return Deal(request.param, tmp_path_factory.mktemp("deal"))


def test_less_need_never_costs_more(deal):
    dice, keys = Random(deal.seed), deal.keys
    need, factor = dice.choice(keys["workloads"]), dice.choice([0.3, 0.8, 0.97])
    key = dice.choice([key for key in NEEDS if key in need] + ["vcpus", "memory"] * ("virtual_machines" in keys))
    if key in ("vcpus", "memory"):
        need = keys["virtual_machines"]
    need[key] = (
        scaled(need[key], factor)
        if key in ("capacity", "memory")
        else need[key] * factor
        if key in ("iops", "vcpus")
        else None
    )
    assert tco(keys) <= deal.tco * EQUAL, key


def test_a_looser_limit_never_costs_more(deal):
    keys = deal.keys
    if loosened := [key for key in (*TOTALS, "max_network", "min_nodes") if keys["limits"].pop(key, None)]:
        assert tco(keys) <= deal.tco * EQUAL, loosened
    else:
        keys["limits"]["max_nodes"] = max(deal.options[0].nodes * 4 // 5, 1) if deal.options else 10
        assert deal.tco <= tco(keys) * EQUAL


def test_naming_a_protection_medium_or_part_wins_only_by_lifting_a_rule_of_practice(deal):
    dice, keys = Random(deal.seed), deal.keys
    at = dice.randrange(len(keys["workloads"]))
    codes = deal.answer.requirements.protections_for(deal.answer.scenario.workloads[at])
    key, value = dice.choice([("protection", dice.choice(codes)), ("media", dice.choice(["hdd", "nvme"]))])
    if key not in keys["workloads"][at] and "existing" not in keys:
        placed = {"pieces_per_domain": value.pieces_per_domain} if key == "protection" else {}
        keys["workloads"][at] |= {key: str(value)} | placed
    else:
        keys["limits"]["parts"] = ["1u-10nvme", "2u-12hdd", "epyc-9124", "exos-x20-20tb", "7450-pro-15.36tb"]
    if (named := best_design(Requirements.of(validate(Scenario, keys)))) and named.cost.tco * EQUAL < deal.tco:
        free = deal.answer.requirements
        plans = [(free, named.plan)] + [(each.requirements, named.mirror.plan) for each in [mirror_of(free)] if each]
        tiers = (ClusterTier(own, *each) for own, plan in plans for each in zip(plan.years, own.year_ends, strict=True))
        machines_on_hdds = value == "hdd" and free.host_need is free.needs[at]
        assert machines_on_hdds or {SMALL_IO} == {each.name for tier in tiers for each in shortfalls(tier)}


def test_workloads_together_cost_no_more_than_each_alone(deal):
    """Beside a cluster that exists, the first workload has it, and any other has a new cluster.

    Stretch mode has one device class, which the workloads must share whatever that costs.
    """
    keys, host = deal.unlimited, deal.answer.requirements.host_need
    if keys["workloads"][1:] and keys.get("sites") != 2:
        alone = 0
        for at, need in enumerate(keys["workloads"]):
            left_out = ["existing", "retire"] * bool(at) + ["virtual_machines"] * (
                not host or host.name != need["name"]
            )
            alone += tco(keys | {"workloads": [need]} | dict.fromkeys(left_out))
        assert min((each.cost.tco for each in deal.free.options), default=math.inf) <= alone * EQUAL


def test_the_most_that_a_budget_buys_does_not_depend_on_the_capacity_typed(deal):
    if deal.seed % 4 == 1 and deal.options:
        keys = deal.keys | {"goal": "capacity"}
        keys["limits"]["budget"] = math.ceil(max(deal.options[0].cost.capex, 50_000) * 1.3)
        answers = [sized(keys)]
        for need in keys["workloads"]:
            need |= more_data(need, Random(deal.seed).choice([0.01, 0.5, 3, 40]))
        answers.append(sized(keys))
        assert answers[0].feasible == answers[1].feasible >= deal.answer.feasible
        if answers[0].feasible:
            first, second = (sum(need.stored_bytes() for need in each.scenario.workloads) for each in answers)
            assert first == pytest.approx(second, rel=1e-9)
            assert all(each.options[0].cost.capex <= keys["limits"]["budget"] for each in answers)
            assert not deal.answer.feasible or answers[0].scale > 0.99


def test_every_remedy_gives_a_design_as_it_is_printed(deal):
    keys = deal.keys
    if deal.answer.feasible:
        keys["limits"] |= Random(deal.seed).choice([{"max_nodes": 2}, {"max_power": "300 W", "max_nodes": 3}])
        keys["limits"].pop("min_nodes", None)
    result = json.loads(json.dumps(sized(keys).to_dict()))
    assert result["remedies"] and not result["feasible"]
    for text, edits in zip(result["remedies"], result["remedy_edits"], strict=True):
        changed = deepcopy(keys)
        for edit in edits:
            section, (*path, key) = changed, edit["place"]
            for step in path:
                section = section[step] if isinstance(step, int) else section.setdefault(step, {})
            section[key] = edit["value"]
        for key, value in re.findall(r"limits\.(\w+) to (.+?)(?:: |, | and |; )", text):
            assert changed["limits"][key] == value
        assert tco(changed) < math.inf, text


def _with_drive_prices(deal, media, factor):
    """The answer with a price list that moves the drives of some media."""
    drives = deal.answer.requirements.tables.drives
    rows = [f"{p.id},{price * factor!r}" for p, price in zip(drives.parts, drives.price.tolist()) if p.media in media]  # noqa: B905
    (deal.folder / "prices.csv").write_text("\n".join(["part,price", *(row for row in rows if "nan" not in row)]))
    return best_design(Requirements.of(with_files(deal.answer.asked.scenario, prices=[deal.folder / "prices.csv"])))


def _kind(option):
    return option.family, [(group.chassis, group.drives[0].part) for group in option.cluster.nodes]


def test_sensitivity_and_tipping_points_agree_with_sizing_again(deal):
    """Designs with the same hardware may tie, where a small workload fits under several protections."""
    if deal.seed % 4 != 2 or not (found := deal.answer.sensitivity):
        return
    swings, more = {each.name: each for each in found.swings}, deal.keys
    for need in more["workloads"]:
        need |= more_data(need, 1.2)
    assert found.tco == pytest.approx(deal.tco)
    assert (swings["Capacity"].high_tco or math.inf) == pytest.approx(tco(more))
    cheaper = _with_drive_prices(deal, ("hdd", "sata_ssd", "sas_ssd", "nvme"), 0.7)
    assert swings["Drive prices"].low_tco == pytest.approx(cheaper.cost.tco)
    for tip in found.tipping_points:
        if tip.name in ("HDD prices", "NVMe prices"):
            way, percent = re.fullmatch(r"(rise|fall) by (\d+)%", tip.change).groups()
            factors = (1 + (1 if way == "rise" else -1) * each / 100 for each in (int(percent) - 1, int(percent)))
            before, after = (_with_drive_prices(deal, [tip.name.split()[0].lower()], each) for each in factors)
            best = deal.answer.options[0]
            assert _kind(before) == _kind(best) or before.summary == best.summary
            assert _kind(after) != _kind(best)
            assert tip.winner.startswith(after.family) or tip.winner.endswith(describe_cluster(after.cluster))


def _left_for_machines(cluster):
    """The cores and memory that a cluster file keeps for them, less those of a site or of the largest hosts down."""
    hosts = [(each.cores, each.memory_bytes) for each in cluster.compute for _ in range(each.count)]
    hosts += [
        (g.reserved.cores, g.reserved.memory_bytes) for g in cluster.nodes for _ in range(g.count) if g.reserved.cores
    ]
    lost = max(len(hosts) // cluster.sites.count if cluster.sites else 0, cluster.survive.io)
    return [sum(sorted(column, reverse=True)[lost:]) for column in zip(*hosts, strict=True)]


def test_every_option_meets_its_scenario_in_every_year_by_predict_on_its_own_file(deal):
    for option in filter(None, (*deal.options, *(each.mirror for each in deal.options[:1]))):
        scenario, survive = option.requirements.scenario, option.requirements.survive
        assert all(step.safe for step in option.steps if step.action == "drain")
        for year, end in zip(option.plan.years, option.requirements.year_ends, strict=True):
            cluster = validate(Cluster, json.loads(json.dumps(year.to_dict())))
            result = predict(cluster, together=True, domains_down=survive.io, production=True)
            assert not scenario.sites or result.outlasts_a_site
            for need, forecast in zip(option.requirements.needs, result.healthy, strict=False):
                assert forecast.iops.mid * EQUAL >= need.ops_per_s * (1 + need.load_growth) ** end
                assert not need.latency or forecast.mean_latency_s.mid <= need.latency.mean_s * EQUAL
            if machines := scenario.virtual_machines:
                cores, memory_bytes = _left_for_machines(cluster)
                assert cores >= machines.vcpus / 4 * (1 + machines.growth) ** end
                assert memory_bytes >= machines.memory_bytes * (1 + machines.growth) ** end
            fills = Counter()
            for pool in cluster.pools:
                fills[pool.device_class] += (pool.stored_bytes or 0) / result.capacity.pool(pool.name).safe_bytes
            assert max(fills.values()) <= EQUAL
            for need, forecast, claim in zip(option.requirements.needs, result.workloads, result.claims, strict=False):
                stored = next(pool.stored_bytes for pool in cluster.pools if pool.name == need.name)
                assert stored * EQUAL >= need.stored_bytes(0) * (1 + need.growth) ** end
                assert forecast.iops.mid * EQUAL >= need.ops_per_s * (1 + need.load_growth) ** end
                assert not need.latency or forecast.mean_latency_s.mid <= need.latency.mean_s * EQUAL
                assert not need.ops_per_s or max(forecast.utilisation.values()) <= 0.95 * EQUAL
                assert claim.failures.data_survives >= survive.data
                assert claim.failures.io_continues >= survive.io
                assert claim.failures.self_heals >= survive.heal


def test_every_option_is_within_the_limits(deal):
    limits = deal.answer.scenario.limits
    for option in deal.answer.options:
        assert option.nodes <= (limits.max_nodes or math.inf)
        assert option.cost.racks <= (limits.max_racks or math.inf)
        assert option.cost.power_w <= (limits.max_power_w or math.inf) * EQUAL
        assert option.cost.capex <= deal.keys["limits"].get("budget", math.inf) * EQUAL


def test_a_claim_holds_for_every_pool_that_a_workload_needs(deal):
    helpers = {"rbd": ([], ["images"]), "s3": (["index"], ["uploads"]), "cephfs": (["metadata"], ["root"])}
    for option in deal.options:
        pools, claims = {pool.name: pool for pool in option.cluster.pools}, {c.workload: c for c in option.claims}
        for need in (each for each in option.cluster.workloads if each.name != "old"):
            own, (always, with_a_code) = pools[need.name], helpers[need.interface]
            needed = [pool for pool in pools.values() if need.name in (pool.serves or ())]
            if "existing" not in deal.keys or need.name != "w0":
                assert sorted(pool.role for pool in needed) == sorted(always + with_a_code * own.protection.erasure)
            for pool in (own, *needed):
                held = option.capacity.pool(pool.name)
                assert held.failures.data_survives >= claims[need.name].failures.data_survives == own.protection.m
                assert held.failures.io_continues >= claims[need.name].failures.io_continues
                assert held.failure_domain == claims[need.name].failure_domain
                assert pool.role not in ("index", "metadata") or not need.objects or pool.stored_bytes


def test_one_quantity_has_one_value(deal):
    for option in deal.options:
        shown = json.loads(json.dumps(option.to_dict(), allow_nan=False))
        old = sum(group.count for group in option.plan.existing.groups) if option.plan.existing else 0
        first, bought = shown["first_order"], [each["nodes"] for each in shown["purchases"]]
        retired = [(step.year, step.nodes) for step in option.steps if step.action == "drain"]
        mirror, mirror_first = (option.mirror.nodes, option.mirror.cost.purchases[0].nodes) if option.mirror else (0, 0)
        assert shown["nodes"] == old + sum(bought) - mirror - sum(nodes for _, nodes in retired)
        assert shown["nodes"] == max(shown["nodes_by_constraint"].values())
        assert shown["nodes"] == sum(group["count"] for group in shown["cluster"]["nodes"])
        assert first["nodes"] == old + bought[0] - mirror_first - sum(nodes for year, nodes in retired if not year)
        assert first["nodes"] == sum(group["count"] for group in first["cluster"]["nodes"])
        assert sum(each["quantity"] * each["unit_price"] for each in shown["materials"]) == pytest.approx(
            option.cost.capex
        )
        alone = predict(validate(Cluster, shown["cluster"]), together=True, production=True)
        assert alone.usable_bytes == pytest.approx(shown["usable_bytes"])
        for pool in option.data_pools:
            ours, theirs = (
                [o.recovery and o.recovery.time_s.mid for o in x.outages(pool.name)] for x in (option, alone)
            )
            assert ours == pytest.approx(theirs)
        if not (option.expansion or option.mirror):
            assert (alone.cost.racks, alone.cost.power_w) == pytest.approx((shown["racks"], shown["power_w"]))
    if deal.answer.near_best:
        shown = [deal.answer.near_best[0]["tco"][0], *(point.tco for point in deal.answer.frontier[:1])]
        assert shown == pytest.approx([deal.tco] * len(shown))
