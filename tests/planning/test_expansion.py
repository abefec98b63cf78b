import json

import pytest

from sizing import planning
from sizing.existing import describe
from sizing.spec import files
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError
from sizing.views import chosen
from tests.existing.outputs import made_up, of

TB = 10**12
# One drive to choose from keeps the searches short, and the counts can be worked out by hand.
LIMITS = {"parts": ["exos-x16-16tb"]}


def hosts(count, drives=4, size="16 TB", **keys):
    return {"count": count, "drives": [{"count": drives, "media": "hdd", "size": size}], **keys}


@pytest.fixture
def sized(tmp_path):
    def size(nodes, workloads, pools=({"name": "data", "protection": "3x", "stored": "30 TB"},), **keys):
        cluster = nodes if isinstance(nodes, str) else json.dumps({"nodes": nodes, "pools": pools})
        (tmp_path / "cluster.yml").write_text(cluster)
        scenario = {"existing": "cluster.yml", "workloads": workloads, "limits": LIMITS, **keys}
        (tmp_path / "scenario.yml").write_text(json.dumps(scenario))
        return planning.size(planning.load_scenario(tmp_path / "scenario.yml"))

    return size


def by_kind(sizing):
    return {option.expansion.kind: option for option in sizing.options}


def reasons(sizing):
    return {each.design: each.reason for each in sizing.rejected}


def test_a_cluster_that_suffices_buys_nothing(sized):
    sizing = sized([hosts(5)], [{"name": "data", "capacity": "60 TB"}])
    best = sizing.options[0]
    assert list(by_kind(sizing)) == ["nothing", "replace"]
    assert (best.cost.capex, best.expansion.moved_bytes, best.nodes) == (0, 0, 5)
    assert 0 < best.cost.tco < sizing.options[1].cost.tco
    assert any("CPU and network could not be checked" in warning for warning in sizing.warnings)


def test_free_bays_are_cheaper_than_nodes(sized):
    """85 TB at 3x takes 300 TB below nearfull, or 313 with the imbalance: 20 drives in four of the five hosts."""
    sizing = sized([hosts(5, free_bays=2, memory="64 GiB")], [{"name": "data", "capacity": "85 TB"}])
    best, result = sizing.options[0], sizing.to_dict()
    assert (best.expansion.kind, best.expansion.drives, best.nodes) == ("drives", 5, 5)
    assert best.expansion.moved_bytes == pytest.approx(90 * TB / 5)
    assert [(line.part, line.quantity) for line in best.cost.materials if not line.spare] == [("exos-x16-16tb", 5)]
    assert best.cost.capex == pytest.approx(sum(line.amount for line in best.cost.materials))
    assert best.cost.scaled(drives=1.3).capex == pytest.approx(1.3 * best.cost.capex)
    assert set(by_kind(sizing)) == {"drives", "nodes", "replace"}
    assert [each["cost"]["tco"] for each in result["options"]] == sorted(each.cost.tco for each in sizing.options)
    for option, shown in zip(sizing.options, json.loads(json.dumps(result))["options"], strict=True):
        assert not option.shortfalls(files.validate(Cluster, shown["cluster"]))


def test_drives_go_to_the_small_hosts_where_space_is_stranded(sized):
    """Three hosts at 3x hold what the smallest does. Two more drives in each small one double it."""
    nodes = [hosts(2, 2, free_bays=4, name="small"), hosts(1, 4, free_bays=4, name="big")]
    best = sized(nodes, [{"name": "data", "capacity": "50 TB"}], survive={"heal": 0}).options[0]
    assert {g.name: sum(d.count for d in g.drives) for g in best.cluster.nodes} == {"small": 4, "big": 4}


def test_a_drive_in_every_host_is_not_passed_over(sized):
    """Three hosts of 15 + 24 TB hold 30 TB below nearfull. A fourth drive only makes them uneven."""
    need = {"name": "data", "capacity": "29 TB"}
    limits = {"parts": ["exos-x24-24tb"]}
    assert (
        sized([hosts(3, 3, "5 TB", free_bays=3)], [need], survive={"heal": 0}, limits=limits)
        .options[0]
        .expansion.drives
        == 3
    )


def test_three_hosts_need_a_fourth_to_heal(sized):
    sizing = sized([hosts(3, free_bays=8)], [{"name": "data", "capacity": "30 TB"}])
    best = sizing.options[0]
    assert (best.expansion.kind, best.expansion.nodes, best.binding) == ("nodes", 1, "failure domains")
    assert best.expansion.moved_bytes == pytest.approx(90 * TB / 4)
    assert [(each.year, each.nodes) for each in best.cost.purchases] == [(0, 1)]
    assert "needs 4 hosts" in reasons(sizing)["Drives into free bays alone"]


def test_a_new_workload_comes_on_top_of_the_inspected_data(sized):
    inspected = describe(of(made_up({f"h{n}": [16 * TB] * 4 for n in range(5)}, fill=0.5)[:1])).to_yaml()
    sizing = sized(inspected, [{"name": "more", "capacity": "30 TB", "protection": "3x"}])
    options = by_kind(sizing)
    assert "nothing" not in options
    for option in options.values():
        assert sum(pool.stored_bytes for pool in option.data_pools) == pytest.approx((30 + 160 / 3) * TB, rel=1e-3)
    assert options["replace"].expansion.moved_bytes == pytest.approx(160 / 3 * TB, rel=1e-3)
    assert "come on top of the 53.3 TB" in sizing.warnings[0]


def test_growth_is_bought_when_it_is_needed(sized):
    """The cluster is safe to about 69 TB. From 40 TB at 25% a year, the third year ends at 78."""
    best = sized([hosts(5)], [{"name": "data", "capacity": "40 TB", "growth": "25%"}], horizon="3 years").options[0]
    orders = [(each.year, each.nodes) for each in best.cost.purchases]
    assert (orders[0], orders[1][0]) == ((0, 0), 2)
    assert sum(nodes for _, nodes in orders) == best.expansion.nodes == best.nodes - 5
    assert best.usable_bytes_by_year[0] < best.usable_bytes


def test_a_missing_rack_is_opened(sized):
    pools = [{"name": "data", "protection": "3x", "failure_domain": "rack", "stored": "30 TB"}]
    best = sized([hosts(3, racks=3)], [{"name": "data", "capacity": "30 TB"}], pools).options[0]
    assert [group.rack for group in best.cluster.nodes] == ["rack-1", "rack-2", "rack-3", "new-rack-1"]


def test_a_load_that_hdds_cannot_serve_gets_a_flash_tier(sized):
    need = {"name": "db", "capacity": "5 TB", "iops": "20k", "latency": "3 ms"}
    added = by_kind(sized([hosts(5)], [need], limits={}))["nodes"]
    db, data = (pool.device_class for pool in added.cluster.pools)
    assert db in ("nvme", "sata_ssd") and data == "hdd"
    assert not added.shortfalls(added.cluster)


def test_limits_hold(sized):
    sizing = sized([hosts(5)], [{"name": "data", "capacity": "200 TB"}], limits=LIMITS | {"budget": 1000})
    assert not sizing.feasible
    assert any("over the $1,000 of limits.budget" in reason for reason in reasons(sizing).values())
    assert "Neither an expansion nor a new cluster" in sizing.to_dict()["reason"]


def test_racks_must_be_known_to_be_domains(sized):
    with pytest.raises(InputError, match="cluster.yml: the failure domain is the rack"):
        sized([hosts(5)], [{"name": "data", "capacity": "1 TB"}], failure_domain="rack")


def test_the_first_order_of_an_expansion_has_only_the_drives_that_are_bought_today(sized):
    need = {"name": "data", "capacity": "60 TB", "growth": "30%", "iops": 50}
    option = by_kind(sized([hosts(5, free_bays=12)], [need]))["drives"]
    now, at_last = (
        sum(group.count * drives.count for group in cluster.nodes for drives in group.drives)
        for cluster in (option.plan.first_order, option.cluster)
    )
    assert 20 <= now < at_last == 20 + option.expansion.drives
    assert option.degraded_first_order[0].mean_latency_s.mid > option.degraded[0].mean_latency_s.mid


@pytest.mark.parametrize(("nearfull", "raised"), [("89%", True), ("85%", False)])
def test_a_raised_nearfull_is_not_inherited_silently(sized, nearfull, raised):
    cluster = {"ceph": {"nearfull": nearfull}, "nodes": [hosts(5)], "pools": [{"name": "data", "protection": "3x"}]}
    sizing = sized(json.dumps(cluster), [{"name": "data", "capacity": "60 TB"}])
    assert any("raised from Ceph's 85%" in text for text in sizing.warnings) == raised


def test_added_drives_bring_their_memory_and_db(sized):
    """Five OSDs of 8 GiB need 8 more than the 32 there, and 4% of five 16 TB drives is more than the 2.6 TB of DB."""
    old = hosts(5, free_bays=2, memory="32 GiB", db_drives={"media": "nvme", "size": "2.6 TB"})
    limits = {"parts": ["exos-x16-16tb", "7450-pro-1.92tb"]}
    best = sized([old], [{"name": "data", "capacity": "85 TB"}], ceph={"db_share": "4%"}, limits=limits).options[0]
    bought = {line.part: line.quantity for line in best.cost.materials if not line.spare}
    assert bought == {"exos-x16-16tb": 5, "ddr5-16gb": 10, "7450-pro-1.92tb": 5}
    assert {(group.memory_bytes, len(group.db_drives)) for group in best.cluster.nodes} == {(64 * 2**30, 2)}


def test_new_nodes_get_switches_where_the_old_ones_are_full_or_slow(sized):
    def switches(old):
        need = {"name": "data", "capacity": f"{20 * old['count']} TB"}
        option = by_kind(sized([old], [need], horizon="1 year"))["nodes"]
        return any(pod.site.buy_switches for pod in option.cost.costs.pods)

    links = [(10, "2 x 25 GbE"), (48, "2 x 25 GbE"), (10, "2 x 10 GbE")]
    assert [switches(hosts(count, network=link)) for count, link in links] == [False, True, True]


def test_every_node_may_retire(sized):
    sizing = sized([hosts(5, name="old")], [{"name": "data", "capacity": "30 TB"}], retire={"old": "18 months"})
    option = by_kind(sizing)["nodes"]
    assert [(step.year, step.action) for step in option.steps] == [(1, "add"), (1, "drain")]
    assert option.steps[1].moved_bytes < 90 * TB and option.nodes == option.expansion.nodes == 4


def test_a_group_that_retires_must_be_in_the_cluster_file(sized):
    with pytest.raises(InputError, match="retire.olf: cluster.yml has no node group of that name. Did you mean 'old'"):
        sized([hosts(5, name="old")], [{"name": "data", "capacity": "30 TB"}], retire={"olf": "1 year"})


def test_two_rooms_grow_alike(sized):
    """Each room holds two copies of 60 TB, which takes 147 TB below nearfull beside a node to heal onto."""
    node = {"count": 6, "drives": {"count": 4, "media": "nvme", "size": "7.68 TB"}}
    cluster = json.dumps({"sites": 2, "nodes": node, "pools": {"name": "data", "protection": "4x", "stored": "20 TB"}})
    limits = {"parts": ["1u-10nvme", "epyc-9124", "7450-pro-7.68tb"]}
    option = by_kind(sized(cluster, [{"name": "data", "capacity": "60 TB"}], horizon="1 year", limits=limits))["nodes"]
    rooms = option.capacity.topology.units("site").size_bytes
    assert rooms[0] == rooms[1] > 147 * TB + 30 * TB and option.outlasts_a_site


def test_an_expansion_has_a_sensitivity_that_agrees_with_sizing_again(sized):
    def answer(terabytes):
        return sized([hosts(5, free_bays=2)], [{"name": "data", "capacity": f"{terabytes} TB"}], horizon="1 year")

    sizing = answer(100)
    swing = next(each for each in sizing.sensitivity.swings if each.name == "Capacity")
    assert [swing.low_tco, swing.high_tco] == pytest.approx([answer(each).options[0].cost.tco for each in (80, 120)])
    other = sizing.options[-1]
    assert sizing.sensitivity_of(other).tco == other.cost.tco < sizing.sensitivity_of(other).tco_range.high


def test_the_watts_of_nodes_that_are_paid_for_do_not_follow_a_price_list(sized, tmp_path):
    """The list brings back on offer a drive of their size that the search otherwise leaves out."""
    (tmp_path / "prices.csv").write_text("part,price\n7450-pro-7.68tb,100\n")
    nodes = [{"count": 5, "drives": {"count": 4, "media": "nvme", "size": "7.68 TB"}}]
    need, lists = [{"name": "data", "capacity": "30 TB"}], ({}, {"prices": "prices.csv"})
    plain, priced = (sized(nodes, need, limits={}, catalog=each).options[0] for each in lists)
    assert plain.cost.power_w == priced.cost.power_w and not priced.cost.capex


def test_the_inputs_that_are_shown_are_those_of_the_option_in_view(sized):
    """An expansion keeps the old release and protection. A replacement has neither, nor the old doubts."""
    cluster = {"ceph": {"release": "reef"}, "nodes": [hosts(5)], "pools": [{"name": "data", "protection": "3x"}]}
    sizing = sized(json.dumps(cluster), {"name": "data", "capacity": "300 TB"})
    shown = {}
    for kind in ("nodes", "replace"):
        answer = chosen.about(sizing, by_kind(sizing)[kind].labels[-1])
        read = {each.key: (each.value, each.origin) for each in answer.readings}
        assert read["ceph.release"][0] == answer.options[0].cluster.ceph.release
        shown[kind] = read["ceph.release"], read["protection"], "could not be checked" in " ".join(answer.warnings)
    assert shown["nodes"] == (("reef", "as the cluster has"), ("3x", "as the cluster has"), True)
    assert shown["replace"] == (("tentacle", "default"), ("searched", "default"), False)


def test_one_new_node_carries_its_load_while_it_is_up(sized):
    """A lone node with larger drives is the largest host, so that its loss alone would hide how busy they are."""
    old = hosts(10, 12, "4 TB", cpu={"cores": 32}, network="2x25 GbE")
    need = {"name": "data", "capacity": "130 TB", "iops": 3300, "io_size": "64 KiB"}
    for option in sized([old], need, horizon="1 year").options:
        assert [each.iops.mid for each in (*option.healthy, *option.degraded)] == pytest.approx([3300, 3300])
        assert option.healthy[0].utilisation["drives"] < option.degraded[0].utilisation["drives"] <= 0.95


def test_nodes_that_cost_many_times_a_replacement_are_no_option(sized):
    """An old host on 1 GbE carries its share by weight, so only a cluster many times larger would relieve it."""
    old = hosts(6, 12, cpu={"cores": 32}, network="1 GbE")
    sizing = sized([old], {"name": "data", "capacity": "100 TB", "throughput": "3 GB/s", "io_size": "4 MiB"})
    assert list(by_kind(sizing)) == ["replace"]
    assert "3 times the cost of a replacement" in reasons(sizing)["New nodes"]
