import itertools
import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sizing.planning import size
from sizing.planning.requirements import Requirements
from sizing.planning.search.arrangements import families
from sizing.planning.search.compose import compose
from sizing.planning.search.designs import Sized
from sizing.planning.search.estimator import Estimator
from sizing.planning.solver import least_passing
from sizing.spec.catalog.parts import Chassis, CpuPart
from tests.planning.deals import EXAMPLES, FEW_PARTS, deal, example, settings_of_a_deal, with_count, workloads
from tests.planning.random_deals import random_deal


def assert_just_enough(sizing):
    assert sizing.options[0].cost.tco == pytest.approx(sizing.near_best[0]["tco"][0], rel=1e-9)
    for option in sizing.options:
        assert option.shortfalls(option.cluster) == []
        assert max(option.nodes_by_constraint.values()) == option.nodes == sum(p.nodes for p in option.cost.purchases)
        for at, group in enumerate(option.cluster.nodes):
            if (fewer := group.count - group.nodes_per_chassis * (group.racks or 1)) > 0:
                assert option.shortfalls(with_count(option.cluster, fewer, at))


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_option_of_an_example_meets_it_and_one_node_fewer_does_not(name):
    assert_just_enough(size(example(name)))


@pytest.mark.parametrize("name", EXAMPLES)
def test_limits_that_the_winner_just_meets_lose_nothing(name):
    free = size(example(name)).options[0]
    keys = example(name).to_dict()
    tight = {"budget": free.cost.capex + 1, "max_nodes": free.nodes, "max_racks": free.cost.racks}
    keys["limits"] = keys.get("limits", {}) | tight | {"max_power": f"{free.cost.power_w + 1} W"}
    assert size(deal(*keys.pop("workloads"), **keys)).options[0].cost.tco <= free.cost.tco


@settings(max_examples=8)
@given(st.lists(workloads, min_size=1, max_size=3), settings_of_a_deal)
def test_every_option_meets_its_scenario_and_one_node_fewer_does_not(needs, keys):
    sizing = size(deal(*needs, **keys, limits={"parts": [*FEW_PARTS, "4u-2x45hdd", "xeon-6741p"]}))
    assert sizing.feasible
    assert_just_enough(sizing)


@settings(max_examples=25)
@given(workloads, st.sampled_from(["capacity", "iops"]), st.integers(2, 5))
def test_more_need_never_takes_fewer_nodes_of_a_design(need, key, times):
    more = need | {key: f"{int(need[key].split()[0]) * times} TB" if key == "capacity" else need[key] * times}
    keys = {"limits": {"node_models": ["nvme-10"]}, "gateways": "colocated"}
    small, large = (size(deal(each | {"protection": "3x"}, **keys)).options[0].nodes for each in (need, more))
    assert large >= small


@given(st.lists(st.floats(0.1, 5000), min_size=1, max_size=20), st.floats(0.3, 4))
def test_least_passing_finds_the_threshold_however_pressure_falls(thresholds, power):
    needed, ones = np.array(thresholds), np.ones(len(thresholds), dtype=int)
    found = least_passing(lambda rows, count: (needed[rows] / count) ** power, ones, ones * 10_000, 0 * ones)
    assert found.tolist() == [next(n for n in itertools.count(1) if (x / n) ** power <= 1) for x in thresholds]


@pytest.mark.parametrize("seed", [1, 2, 3, 7, 8, 10, 72, 123, 141, 486])
def test_no_bound_is_over_what_the_solver_finds_without_it(seed, tmp_path):
    """Every load gets a tight limit on latency. The later seeds run virtual machines."""
    keys, dice = random_deal(seed, tmp_path), np.random.default_rng(seed)
    needs = [need | {"latency": "25 ms"} if "iops" in need else need for need in keys.pop("workloads")]
    requirements, checked = Requirements.of(deal(*needs[:2], **keys)), 0

    def some(alone, added):
        return dice.random(alone.shape[1]) * alone.shape[1] < 80

    for family in itertools.islice(families(Estimator(requirements, ["tco"]), requirements.needs), 6):
        if len((rows := family.hopeful_rows(some, 1000)[0]).base):
            candidates, rows = family.candidates(rows)
            assert (rows.steps <= Sized.of(candidates).steps).all()
            checked += len(candidates)
    assert checked


def test_composed_nodes_physically_fit():
    requirements = Requirements.of(example("s3-data-lake"))
    tables = requirements.tables
    for kind in compose(requirements, requirements.needs):
        for row in range(0, len(kind), 7):
            chassis, cpu = tables.chassis.parts[kind.chassis[row]], tables.cpus.parts[kind.cpu[row]]
            assert isinstance(chassis, Chassis) and isinstance(cpu, CpuPart) and not cpu.historical
            bays = {"hdd": chassis.hdd_bays, "nvme": chassis.nvme_bays, "sata_ssd": chassis.ssd_bays}
            assert kind.drives[row] <= bays[kind.media] and kind.dbs[row] <= chassis.nvme_bays
            assert cpu.platform == chassis.platform and cpu.tdp_w <= chassis.max_tdp_w
            assert kind.sockets[row] <= min(chassis.sockets, cpu.max_sockets)
            assert kind.memory_bytes[row] >= kind.drives[row] * kind.osds[row] * 8 * 2**30


AT_LEAST_NINE_HOSTS = """
from sizing.planning.constraints.base import Constraint

class NineHosts(Constraint):
    rank = 5

    def on_tier(self, tier):
        return {"nine hosts": 9 / tier.pools[0].hosts}

    def explain(self, name, pressure, tier):
        return "it has under nine hosts"

CONSTRAINT = NineHosts()
"""


def test_a_new_constraint_takes_one_file_and_holds_for_new_clusters_and_expansions(root, tmp_path):
    shutil.copytree(root / "sizing", tmp_path / "sizing")
    (tmp_path / "data").symlink_to(root / "data")
    (tmp_path / "sizing/planning/constraints/nine_hosts.py").write_text(AT_LEAST_NINE_HOSTS)
    nodes = {"count": 5, "drives": {"count": 4, "media": "hdd", "size": "16 TB"}}
    (tmp_path / "old.yml").write_text(json.dumps({"nodes": nodes, "pools": {"name": "a", "protection": "3x"}}))
    keys = {"existing": "old.yml", "workloads": {"name": "a", "capacity": "10 TB"}, "limits": {"parts": FEW_PARTS}}
    (tmp_path / "deal.yml").write_text(json.dumps(keys))
    code = "import sizing; print([(x.nodes, x.binding) for x in sizing.size(sizing.load_scenario('deal.yml')).options])"
    shown = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert shown.stdout.strip() == str([(9, "nine hosts")] * 2)


def test_the_search_loads_a_shared_bucket_index_with_the_replicas_that_it_gets():
    bucket = {"interface": "s3", "capacity": "100 TB", "iops": 500, "io_size": "256 KiB"}
    codes = (bucket | {"protection": code} for code in ("4+2", "8+3"))
    sizing = size(deal(*codes, limits={"node_models": "hybrid-12"}))
    assert [str(pool.protection) for pool in sizing.options[0].cluster.pools if pool.role == "index"] == ["4x"]
    assert_just_enough(sizing)


def test_no_design_beside_the_answer_is_cheaper_where_tiers_share_the_rent_of_racks():
    block = {"capacity": "3259 TB", "io_size": "16 KiB", "iops": 31579, "latency": "10 ms", "compression": "1.5x"}
    objects = {"interface": "s3", "capacity": "3321 TB", "io_size": "4 MiB", "iops": 1427}
    sizing = size(deal(block, objects, hyperconverged={"cores": 16, "memory": "256 GiB"}))
    assert sizing.frontier[0].tco == pytest.approx(sizing.options[0].cost.tco)


def test_the_db_is_bought_for_the_protection_that_wins_and_not_for_the_widest():
    bucket = {"interface": "s3", "capacity": "834 TB", "io_size": "256 KiB", "iops": 3042, "reads": "20%"}
    keys = {"limits": {"parts": FEW_PARTS}, "survive": {"io": 0}}
    free = size(deal(bucket, **keys)).options[0]
    protection = free.cluster.pools[0].protection
    named = size(deal(bucket | {"protection": str(protection)}, **keys)).options[0]
    assert protection.k < 8 and free.cluster.nodes[0].db_drives == named.cluster.nodes[0].db_drives != ()
