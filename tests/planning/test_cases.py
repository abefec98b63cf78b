"""Scenarios in `cases/`, each of a kind on which answers can contradict each other."""

from functools import cache
from pathlib import Path

import pytest

from sizing.planning import load_scenario, predict, size
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError
from sizing.spec.files import validate
from tests.planning.deals import deal

CASES = Path(__file__).with_name("cases")
TB, DAY_S = 10**12, 86_400


@cache
def answer(name):
    return size(load_scenario(CASES / f"{name}.yml"))


def best(name):
    return answer(name).options[0]


def changed(name, **keys):
    keys = answer(name).asked.scenario.to_dict() | keys
    return size(deal(*keys.pop("workloads"), **keys))


def test_a_goal_with_two_workloads_keeps_their_proportions():
    vms, backup = answer("goal-capacity-two").scenario.workloads
    assert backup.stored_bytes() == pytest.approx(10 * vms.stored_bytes())
    assert 900_000 < best("goal-capacity-two").cost.capex <= 1_000_000


def test_a_budget_buys_the_same_from_any_start():
    other = changed("most-capacity", workloads=[{"capacity": "200 TB", "iops": "150k"}])
    assert other.scale * 200 == pytest.approx(answer("most-capacity").scale * 100)


def test_a_little_less_data_under_small_writes_costs_no_more():
    less, more = (size(deal({"capacity": each, "iops": "150k"})).options[0].cost.tco for each in ("1.79 PB", "1.81 PB"))
    assert 0.95 * more < less <= more


def test_naming_every_protection_of_three_workloads_does_not_beat_a_search_of_the_whole_catalog():
    needs = [
        {"capacity": "60 TB", "growth": "36%", "iops": "80k", "io_size": "16 KiB", "reads": "60%", "latency": "3 ms"},
        {"interface": "cephfs", "capacity": "20 TB", "growth": "20%", "throughput": "1 GB/s", "io_size": "1 MiB"},
        {"interface": "s3", "capacity": "500 TB", "growth": "15%", "throughput": "1 GB/s"},
    ]
    needs[1]["reads"] = "80%"
    named = [need | {"protection": each} for need, each in zip(needs, ("3x", "3x", "4+2"), strict=True)]
    free, pinned = (size(deal(*each, horizon="4 years")).options[0].cost.tco for each in (needs, named))
    assert free <= pinned


def test_naming_a_protection_does_not_beat_the_search():
    assert best("free-96").cost.tco <= best("pinned-96").cost.tco


def test_workloads_together_are_no_dearer():
    needs = answer("dearer-together").scenario.to_dict()["workloads"]
    alone = sum(changed("dearer-together", workloads=[each]).options[0].cost.tco for each in needs)
    assert best("dearer-together").cost.tco <= alone


def test_no_resource_is_over_95_percent_busy_in_any_state():
    option = best("over-95")
    assert 0.5 < max(max(each.utilisation.values()) for each in (*option.healthy, *option.degraded)) <= 0.95


def test_a_workload_without_a_load_leaves_the_others_theirs():
    cluster = validate(Cluster, best("capacity-only-beside").cluster.to_dict())
    vms = next(each for each in predict(cluster, together=True).workloads if each.name == "vms")
    assert vms.iops.mid >= 900 * (1 - 1e-9) and vms.mean_latency_s.mid <= 0.002


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"limits": {"max_nodes": 8, "max_power": "5 kW", "budget": 1e5}},
        {"goal": "speed", "limits": {"budget": 1e5}},
    ],
    ids=["one limit", "several limits", "a goal"],
)
def test_remedies_work(keys):
    refused = changed("remedy", **keys)
    assert refused.infeasibility.remedies
    assert all(size(each.applied(refused.asked.scenario)).feasible for each in refused.infeasibility.remedies[:2])


def test_a_rebuild_is_of_all_the_data_on_the_drives():
    one, split = best("rebuild-one"), best("rebuild-split")
    times = [[x.recovery.time_s.mid for x in each.outages("a") if x.recovery] for each in (one, split)]
    assert one.summary == split.summary and times[0] == pytest.approx(times[1], rel=1e-3)
    assert [text for text in one.warnings if "rebuild" in text] == [x for x in split.warnings if "rebuild" in x] != []


def test_a_petabyte_of_flash_is_not_put_in_four_nodes_on_slow_links():
    (group,) = best("huge-nodes").cluster.nodes
    node_tb = sum(each.count * each.size_bytes for each in group.drives) / TB
    assert group.count >= 10
    assert node_tb / (group.network.public.bytes_per_s * 8 / 1e9) <= 2.5


def test_a_lost_host_is_rebuilt_within_a_week():
    option = best("rebuild-27-days")
    classes = {pool.device_class for pool in option.cluster.pools if pool.role == "data"}
    assert all(option.rebuild(each, "host", 1).time_s.mid <= 7 * DAY_S for each in classes)


def test_a_typo_under_limits_names_its_line():
    with pytest.raises(InputError, match=r"limits-typo.yml.*line 2.*Did you mean 'max_nodes'"):
        load_scenario(CASES / "limits-typo.yml")


def test_a_bucket_index_is_as_safe_as_its_data_and_a_weaker_one_sets_the_claim():
    need = {"interface": "s3", "capacity": "30 PB", "protection": "8+3", "io_size": "64 MB", "throughput": "5 GB/s"}
    option = size(deal(need, failure_domain="rack")).options[0]
    (claim,), keys = option.claims, option.cluster.to_dict()
    index = next(pool for pool in keys["pools"] if pool.get("role") == "index")
    assert (index["protection"], claim.failure_domain, claim.failures.data_survives) == ("4x", "rack", 3)
    index["protection"] = "3x"
    (claim,) = predict(validate(Cluster, keys)).claims
    assert (claim.pool, claim.failures.data_survives) == ("bucket index", 2)
