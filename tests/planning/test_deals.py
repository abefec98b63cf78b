"""Each shipped deal against what an architect expects of it. The figures are worked out in the docstrings."""

import json
import math
from functools import cache

import pytest

from sizing.planning import load_cluster, predict, size
from sizing.spec.cluster import Cluster
from sizing.spec.files import shipped, validate
from tests.planning.deals import DEALS, FEW_PARTS, deal, example

TB, GIB, DAY_S = 10**12, 2**30, 86_400


@cache
def answer(name):
    return size(example(name))


def best(name):
    return answer(name).options[0]


def shown(name):
    return json.loads(json.dumps(best(name).to_dict(), allow_nan=False))


def predicted(name):
    return predict(validate(Cluster, shown(name)["cluster"])).to_dict()


def outages(result, pool):
    own = next(each for each in result["pools"] if each["name"] == pool)
    return {(each["kind"], each["count"]): each for each in own["outages"]}


def lost(name):
    return {each.design: each for each in answer(name).rejected}


@pytest.mark.parametrize("name", DEALS)
def test_every_option_meets_its_scenario_at_the_price_that_the_search_found(name):
    assert [option.shortfalls(option.cluster) for option in answer(name).options] == [[]] * len(answer(name).options)
    for option in (each for each in answer(name).options if each.design):
        assert option.cost.tco == pytest.approx(option.design["tco"][0], rel=1e-9)


def test_one_room_alone_runs_every_virtual_machine():
    """2,400 vCPUs at four to a core are 600 cores. Ceph keeps at least a core and 4 GiB for each OSD."""
    option, result = best("vmware-exit"), shown("vmware-exit")
    (group,) = option.cluster.nodes
    in_a_room, osds = group.count // 2, group.drives[0].count
    assert group.count % 2 == 0 and not option.cluster.compute
    assert in_a_room * (group.cores - osds) >= 600 and in_a_room * group.reserved.cores >= 600
    assert in_a_room * (group.memory_bytes - osds * 4 * GIB) >= 9600 * GIB
    assert {"vm cpu", "vm memory"} <= result["nodes_by_constraint"].keys()
    assert "Separate compute and storage nodes" in lost("vmware-exit")


def test_two_rooms_hold_four_copies_and_a_tiebreaker():
    result, cluster = predicted("vmware-exit"), best("vmware-exit").cluster
    site, then_a_host = outages(result, "vms")["site", 1], outages(result, "vms")["site and host", 1]
    assert ([str(pool.protection) for pool in cluster.pools], cluster.monitors.count) == (["4x"], 5)
    assert result["sites"]["monitors"] == {"in_each_site": (2, 2), "tiebreaker": True}
    assert site["data_safe"] and site["io_continues"] and then_a_host["data_safe"] and not site["heals"]


def test_the_link_between_two_rooms_carries_the_load_and_a_refill():
    """18k writes of 16 KiB each send a copy one way on average, and a room holds two copies of 133 TB."""
    sites = shown("vmware-exit")["sites"]
    assert sites["count"] == 2 and sites["load_bytes_per_s"] > 18_000 * 16_384
    assert sites["refill_bytes"] == pytest.approx(2 * 82.5 * TB * 1.1**5)
    assert sites["link_bytes_per_s"] > sites["load_bytes_per_s"] + sites["refill_bytes"] / (7 * DAY_S)


def test_a_write_across_two_rooms_pays_the_round_trip():
    result = predict(load_cluster(shipped("data", "clusters", "stretch.yml"))).to_dict()
    assert result["workloads"][0]["mean_latency_s"]["low"] > 2e-3
    assert outages(result, "vms")["site", 1]["io_continues"]
    # Each room keeps one of its four nodes free to heal, and holds two copies.
    assert result["pools"][0]["safe_bytes"] == pytest.approx(3 * 6 * 7.68 * TB * 0.85 / 2, rel=0.05)


def test_three_zones_lose_nothing_with_a_zone_and_heal_inside_one():
    result, option = predicted("three-zones"), best("three-zones")
    for pool in result["pools"]:
        own = outages(result, pool["name"])
        assert own["site", 1]["data_safe"] and own["site", 1]["io_continues"] and own["host", 1]["heals"]
    assert [site.switches >= 2 for site in option.cost.by_site] == [True] * 3
    designs = " ".join([*(each.family for each in answer("three-zones").options), *lost("three-zones")])
    assert "3x" in designs and ("3+3" in designs or "5+4" in designs)
    assert lost("three-zones")["4+2 across 3 sites"].reason == "I/O would stop with a site lost."


def test_four_plus_two_on_four_hosts_survives_one_and_stops():
    result = predict(load_cluster(shipped("data", "clusters", "narrow.yml"))).to_dict()
    host = outages(result, "data")["host", 1]
    assert (host["data_safe"], host["io_continues"]) == (True, False)
    assert not outages(result, "data")["host", 2]["data_safe"]


def test_a_small_mesh_has_flash_no_switch_and_room_for_a_drive():
    option, result = best("small-mesh"), predicted("small-mesh")
    (group,) = option.cluster.nodes
    assert group.count == 3 and group.drives[0].media != "hdd"
    assert 2 * group.reserved.cores >= 30 and 2 * group.reserved.memory_bytes >= 512 * GIB
    assert not any("switch" in name for rack in option.cost.layout for name in rack.contents)
    assert outages(result, "vms")["drive", 1]["heals"]


def test_metadata_follows_the_files_and_the_operations():
    """20k operations at four fifths of 2,200 a rank take 12 ranks. 1.5 billion files take 744 B each."""
    option = best("hpc-files")
    roles, servers = {pool.role: pool for pool in option.cluster.pools}, option.cluster.metadata_servers
    media = {drives.crush_class: drives.media for group in option.cluster.nodes for drives in group.drives}
    assert (servers.active, servers.count, servers.cache_bytes) == (12, 13, 32 * GIB)
    assert roles["metadata"].stored_bytes == pytest.approx(1.5e9 * 744, rel=1e-6)
    for role in ("metadata", "root"):
        assert media[roles[role].device_class] == "nvme" and option.capacity.pool(roles[role].name).pg_num >= 128
    assert "metadata servers" in option.nodes_by_constraint


def test_many_metadata_operations_set_the_count_of_nodes():
    """60k operations take 35 ranks, one to a 16-core node, and one node may be down."""
    need = {"interface": "cephfs", "capacity": "20 TB", "objects": "5M", "metadata_ops": "60k"}
    option = size(deal(need, limits={"parts": ["1u-10nvme", "epyc-9124", "7450-pro-3.84tb"]})).options[0]
    assert (option.nodes, option.binding) == (36, "metadata servers")


def test_a_mirror_is_a_second_cluster_in_the_same_price():
    """60 TB in 8 h are 2.08 GB/s, which the source both writes and reads. A day's mean is a third of that."""
    option, result, rate = best("backup-mirrored"), shown("backup-mirrored"), 60 * TB / (8 * 3600)
    mirror = predict(validate(Cluster, result["mirror"]["cluster"]), together=True, production=True)
    source = predict(validate(Cluster, result["cluster"]), together=True, production=True)
    assert result["cost"]["tco"] == pytest.approx(source.cost.tco + mirror.cost.tco)
    assert sum(each["quantity"] * each["unit_price"] for each in result["materials"]) == pytest.approx(
        option.cost.capex
    )
    loads = [
        (each.throughput_bytes_per_s, each.reads) for each in (*source.cluster.workloads, *mirror.cluster.workloads)
    ]
    assert loads == [pytest.approx((2 * rate, 0.5)), pytest.approx((rate, 0))]
    assert source.cluster.workloads[0].deletes_bytes_per_s == pytest.approx(60 * TB / DAY_S)
    assert result["mirror"]["nodes"] == mirror.nodes and result["mirror"]["sync_gateways"] >= 1
    assert result["mirror"]["link_bytes_per_s"] == pytest.approx(rate / 0.9)
    assert result["mirror"]["seed_s"] == pytest.approx(1500 * TB / (rate * 2 / 3))
    assert result["mirror"]["catch_up_s"] == pytest.approx(DAY_S / 2)


def test_a_budget_covers_the_mirror_too():
    need = {"interface": "s3", "capacity": "200 TB", "mirror": True}
    free = size(deal(need, limits={"parts": FEW_PARTS})).options[0]
    assert free.cost.capex == pytest.approx(2 * free.mirror.cost.capex)
    assert not size(deal(need, limits={"parts": FEW_PARTS, "budget": round(free.cost.capex * 0.75)})).feasible


def test_an_archive_buys_the_db_that_large_objects_need_and_is_set_against_cold_classes():
    option, result = best("archive"), shown("archive")
    (group,), (claim,) = option.cluster.nodes, option.claims
    db_bytes, hdd_bytes = (each[0].count * each[0].size_bytes for each in (group.db_drives, group.drives))
    assert 0.005 <= db_bytes / hdd_bytes < 0.01
    assert (claim.failure_domain, claim.failures.data_survives) == ("rack", 3)
    names = " ".join(each["name"] for each in result["cloud"]["classes"])
    assert "Deep Archive" in names and "tape" in names.lower()


def test_an_archive_that_is_spread_over_racks_says_what_fewer_would_do_and_what_whole_ones_cost():
    """8+3 takes 11 racks, and a twelfth to heal. A whole rack is $800 a month, for 60 months."""
    option = best("archive")
    in_a_rack, rent = option.nodes // option.cost.racks, sum(option.cost.lines["space"])
    assert option.nodes_by_constraint["failure domains"] == 12 * in_a_rack
    assert option.nodes_by_constraint["cpu"] < option.nodes == option.nodes_by_constraint["capacity"]
    (said,) = (text for text in option.warnings if "rent is counted" in text)
    assert f"${float(f'{option.cost.racks * 800 * 60 - rent:.2g}'):,.0f} more" in said


def test_the_site_that_is_lost_is_the_one_that_leaves_the_slower_drives():
    """The room with most space has half the drives, so each is twice as busy when it is the one that is left."""
    rooms = [("few", 4, "15.36 TB"), ("many", 8, "3.84 TB")]
    nodes = [{"count": 4, "site": name, "drives": {"count": n, "media": "sata_ssd", "size": s}} for name, n, s in rooms]
    keys = {"sites": 2, "pools": {"name": "a", "protection": "4x"}, "workloads": {"name": "a", "iops": 1000}}

    def busy(*nodes):
        (left,) = predict(validate(Cluster, keys | {"nodes": nodes}), together=True).without_a_site
        return left.utilisation["drives"]

    few, many = (busy(each, each | {"site": "twin"}) for each in nodes)
    assert busy(*nodes) == pytest.approx(few) and few == pytest.approx(2 * many, rel=0.1)


def test_flash_for_training_is_tlc_within_every_limit():
    option = best("ai-flash")
    (group,) = option.cluster.nodes
    dimms = sum(each.quantity for each in option.cost.materials if each.part.startswith("ddr5")) / group.count
    cpus = option.requirements.tables.cpus
    assert "TLC" in option.summary and group.drives[0].flash == "tlc"
    assert group.count >= 12 and group.network.public.port_bytes_per_s >= 100e9 / 8
    assert group.drives[0].count * group.drives[0].size_bytes <= 250 * TB
    assert option.rebuild("nvme", "host", 1).time_s.mid <= 12 * 3600
    assert dimms >= group.cpu.sockets * cpus["memory_channels"][cpus.index(group.cpu.part)]
    assert lost("ai-flash")["QLC drives"].reason.startswith("The scenario asks for TLC. It ")


def test_each_quote_has_a_named_row_at_its_own_best():
    options = {option.labels[-1]: option for option in answer("two-quotes").options}
    assert options.keys() == {"Quote A, 24 bays", "Quote B, 36 bays"}
    for model, label in (("quote-a", "Quote A, 24 bays"), ("quote-b", "Quote B, 36 bays")):
        keys = example("two-quotes").to_dict() | {"limits": {"node_models": model}}
        alone = size(deal(*keys.pop("workloads"), **keys)).options[0]
        assert (options[label].nodes, options[label].cost.tco) == (alone.nodes, pytest.approx(alone.cost.tco))
    loser = answer("two-quotes").options[1]
    assert lost("two-quotes")[loser.labels[-1]].nodes == loser.nodes


def test_the_range_on_the_cost_takes_quoted_prices_as_firm(tmp_path):
    """The same figures as estimates cost the same, and could be 30% less."""
    keys = example("two-quotes").to_dict() | {"limits": {"node_models": "quote-b"}}
    (tmp_path / "prices.csv").write_text("part,price,estimate\nquote-b,49000,yes\n")
    needs, estimated = keys.pop("workloads"), keys["catalog"] | {"prices": str(tmp_path / "prices.csv")}
    firm, loose = (size(deal(*needs, **keys | {"catalog": each})).sensitivity for each in (keys["catalog"], estimated))
    assert firm.tco == loose.tco and firm.swings == loose.swings
    assert loose.tco_range.low < 0.9 * firm.tco < firm.tco_range.low < firm.tco_range.high < loose.tco_range.high


def test_a_refresh_buys_first_and_drains_after():
    """The 576 TB of the old nodes hold their share by weight of 750 TB x 1.2 x 1.5."""
    option = best("refresh")
    add, drain = option.steps[:2]
    raw_bytes = sum(g.count * g.drives[0].count * g.drives[0].size_bytes for g in option.plan.years[0].nodes) + 576 * TB
    assert [(step.year, step.action) for step in (add, drain)] == [(0, "add"), (0, "drain")]
    assert (drain.groups, drain.nodes, drain.nodes_after) == (("gen2018",), 6, add.nodes_after - 6)
    assert drain.moved_bytes == pytest.approx(1350 * TB * 576 * TB / raw_bytes, rel=1e-3)
    assert DAY_S < drain.time_s.mid < 90 * DAY_S and all(step.safe for step in option.steps)
    assert all(group.name != "gen2018" for year in option.plan.years for group in year.nodes)
    assert option.expansion.moved_bytes == sum(step.moved_bytes for step in option.steps)
    power_w = option.cost.costs.yearly_wall_w
    assert power_w[1] < power_w[0]


def test_hardware_is_bought_again_at_the_end_of_its_life():
    need, keys = {"capacity": "200 TB", "protection": "3x"}, {"limits": {"node_models": "nvme-10"}}
    short, long = (size(deal(need, horizon=f"{years} years", **keys)).options[0] for years in (7, 15))
    assert long.cost.capex == pytest.approx(3 * short.cost.capex)
    renewals = [(each.year, each.nodes, each.renewed_nodes) for each in long.cost.purchases]
    assert renewals == [(0, short.nodes, 0), (7, 0, short.nodes), (14, 0, short.nodes)]
    assert sum(line.amount for line in long.cost.materials) == pytest.approx(long.cost.capex)


def test_two_shards_share_a_host_only_where_survive_allows():
    """Five hosts take 2+2 with one to heal, or 5+3 with two shards in each of four."""
    need, limits = {"capacity": "400 TB", "interface": "rados"}, {"max_nodes": 5, "max_rebuild": "60 days"}
    limits |= {"max_node_capacity": "1 PB"}
    usual, looser = (size(deal(need, survive=data, limits=limits)).options[0] for data in (2, 1))
    assert usual.cluster.pools[0].protection.pieces_per_domain == 1
    assert looser.cluster.pools[0].pieces_per_domain == 2 and looser.cost.tco < usual.cost.tco
    assert looser.claims[0].failures.data_survives == looser.claims[0].failures.io_continues == 1


@pytest.mark.parametrize(
    ("keys", "need", "words"),
    [
        ({"sites": {"count": 2, "round_trip": "25 ms"}}, {}, "allows 10 ms between two sites"),
        ({"sites": 2}, {"protection": "4+2"}, "stretch mode takes only 4x"),
        ({"sites": 3}, {"protection": "4+2"}, "I/O would stop with a site lost"),
        ({"sites": 2, "limits": {"max_nodes": 4}}, {}, "2 hosts in each of 2 sites"),
        ({"site": {"mesh": True}}, {"capacity": "9 PB"}, "5 hosts that a mesh can have"),
    ],
)
def test_what_ceph_would_refuse_is_said_with_a_remedy_that_works(keys, need, words):
    keys = keys | {"limits": keys.get("limits", {}) | {"parts": FEW_PARTS}}
    scenario = deal({"capacity": "50 TB"} | need, **keys)
    found = size(scenario).infeasibility
    assert words in found.reason
    assert size(found.remedies[0].applied(scenario)).feasible


def test_the_largest_machine_fits_one_host():
    machines = {"vcpus": 200, "memory": "2 TiB", "largest": {"vcpus": 128, "memory": "1 TiB"}}
    for hosts in ("hyperconverged", "separate"):
        option = size(deal({"capacity": "10 TB"}, virtual_machines=machines | {"hosts": hosts})).options[0]
        host = (option.cluster.compute or option.cluster.nodes)[0]
        assert host.cores > 64 and host.memory_bytes > 1024 * GIB
        assert option.machines.arrangement == hosts
        assert (host.count - 1) * host.memory_bytes > 2048 * GIB


def test_a_scenario_that_names_an_inventory_adds_its_own_growth():
    export = shipped("data", "inventory", "made-up-rvtools.xlsx")
    found = size(deal({"name": "vms", "growth": "10%"}, inventory=str(export), limits={"parts": FEW_PARTS}))
    counted, option = found.requirements.inventory, found.options[0]
    assert option.cluster.pools[0].stored_bytes == pytest.approx(counted.storage.capacity_bytes * 1.1**5, rel=1e-3)
    assert option.machines.room_cores >= math.ceil(counted.compute.vcpus / 4)


def test_a_close_call_is_named_beside_the_answer():
    found = next(each for each in map(answer, DEALS) if each.close_calls)
    option = next(each for each in found.options if each.gain)
    assert 0 <= option.cost.tco / found.options[0].cost.tco - 1 <= 0.05
    assert option.gain in found.close_calls[0] and {"sturdier", "simpler"} & set(option.labels)


def test_fast_ports_that_save_next_to_nothing_have_a_close_call():
    found = size(example("s3-data-lake"))
    simpler = next(each for each in found.options if "simpler" in each.labels)
    assert "200 Gb/s" in found.options[0].summary and "200 Gb/s" not in simpler.summary
    assert simpler.cost.tco <= 1.05 * found.options[0].cost.tco


def test_the_disks_of_machines_are_replicated_though_no_load_is_stated():
    keys = {"virtual_machines": {"vcpus": 100, "memory": "512 GiB"}, "limits": {"parts": FEW_PARTS}}
    found = size(deal({"capacity": "50 TB"}, **keys))
    assert found.options[0].family.startswith("3x")
    assert "set protection: 4+2" in next(each.reason for each in found.rejected if each.design.startswith("4+2"))


def test_more_ranks_than_a_file_system_can_have_are_warned_of():
    need = {"interface": "cephfs", "capacity": "50 TB", "metadata_ops": "1M"}
    assert any("past the 256 ranks" in each for each in size(deal(need, limits={"parts": FEW_PARTS})).warnings)


def test_two_rooms_cannot_promise_io_through_two_hosts():
    found = size(deal({"capacity": "50 TB"}, sites=2, survive={"io": 2}, limits={"parts": FEW_PARTS}))
    assert not found.feasible and "two hosts down in one site" in found.infeasibility.reason
