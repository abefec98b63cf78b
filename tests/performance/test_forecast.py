from dataclasses import replace

import pytest

from sizing.performance import (
    Flow,
    at_offered_rates,
    gateways_needed,
    load_calibration,
    nodes_of,
    predict_workloads,
)
from sizing.spec import files
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError

READ_4K, WRITE_4K = "{io_size: 4K, reads: 100%}", "{io_size: 4K, reads: 0%}"
READ_4M, WRITE_4M = "{interface: rados, reads: 100%}", "{interface: rados, reads: 0%}"
PUT_64K = "{interface: s3, io_size: 64 KB, reads: 0%%, index: %s}"
PAYLOAD_1_GBE = 125e6 * 1448 / 1538
DUPLEX = 2**0.25
MANY_PGS = "{protection: %s, pg_num: 1048576}"


def test_the_micron_example_is_near_the_papers_figures(root):
    results = predict_workloads(files.load(Cluster, root / "data/clusters/micron-9200.yml"))
    assert [each.iops.mid for each in results[:4]] == pytest.approx([1955559, 367011, 241634, 577047], rel=0.12)
    assert [each.bottleneck for each in results[:4]] == ["cpu"] * 4
    assert results[4].bytes_per_s.low < 10.8e9 < results[4].bytes_per_s.high
    assert results[0].evidence[0].setup == "micron-9200"
    assert results[0].evidence[0].differences == ()


@pytest.mark.parametrize(
    ("workload", "protection", "network", "one_way", "other_way", "bottleneck"),
    [
        (READ_4M, "3x", "1 GbE", 1, 0, "public network"),
        (WRITE_4M, "3x", "1 GbE", 3, 2, "public network"),
        (WRITE_4M, "3x", "{public: 1 GbE, cluster: 1 GbE}", 2, 2, "cluster network"),
        (WRITE_4M, "3x", "{public: 1 GbE, cluster: 10 GbE}", 1, 0, "public network"),
        (WRITE_4M, "4+2", "1 GbE", 2.25, 1.25, "public network"),
        (READ_4M, "4+2", "1 GbE", 1.75, 0.75, "public network"),
        ("{interface: rados, reads: 50%}", "1x", "1 GbE", 0.5, 0.5, "public network"),
    ],
)
def test_slow_links_carry_their_payload(predict, workload, protection, network, one_way, other_way, bottleneck):
    """Each way is in bytes for each client byte, on a link of 1 GbE."""
    result = predict(workload, node=f"{{network: {network}}}", pool=MANY_PGS % protection)
    assert result.bytes_per_s.mid == pytest.approx(6 * PAYLOAD_1_GBE / (one_way**4 + other_way**4) ** 0.25, rel=0.01)
    assert result.bytes_per_s.high <= 6 * 125e6 / one_way
    assert result.bottleneck == bottleneck


def test_clients_links_bind(predict):
    result = predict(READ_4M, clients="{network: 1 GbE}")
    assert (result.bottleneck, result.bytes_per_s.mid) == ("clients", pytest.approx(PAYLOAD_1_GBE, rel=0.01))


def test_clients_on_the_nodes_read_a_sixth_locally_and_take_cores(predict):
    slow = {"node": "{network: 1 GbE}", "pool": MANY_PGS % "3x"}
    assert predict(READ_4M, clients="{colocated: true}", **slow).bytes_per_s.mid == pytest.approx(
        6 * PAYLOAD_1_GBE * 6 / 5 / DUPLEX, rel=0.01
    )
    assert predict(READ_4K, clients="{colocated: true}").iops.mid < 0.9 * predict(READ_4K).iops.mid


def test_the_host_with_most_primaries_in_a_pg_map_binds(cluster):
    three = cluster(READ_4M, node="{count: 3, network: 1 GbE}")
    pg_map = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 0, 1]]
    (result,) = predict_workloads(three, pg_maps={"pool": pg_map})
    assert result.bytes_per_s.mid == pytest.approx(2 * PAYLOAD_1_GBE, rel=0.01)


def test_one_pg_is_served_by_one_link(predict):
    result = predict(READ_4M, node="{network: 1 GbE}", pool="{protection: 3x, pg_num: 1}")
    assert result.bytes_per_s.mid == pytest.approx(PAYLOAD_1_GBE, rel=0.01)


def test_a_node_with_half_the_weight_and_the_same_link_binds_an_uneven_cluster(cluster):
    node = "{count: %d, drives: {count: %d, media: nvme, size: 4 TB}, cpu: {cores: 32}, network: 1 GbE}"
    uneven = cluster(READ_4M, nodes=f"[{node % (3, 4)}, {node % (1, 12)}]", pool=MANY_PGS % "1x")
    assert predict_workloads(uneven)[0].bytes_per_s.mid == pytest.approx(2 * PAYLOAD_1_GBE, rel=0.01)


def test_device_classes_share_the_cpu_but_not_their_drives(cluster):
    def loading(*workloads):
        drives = "{drives: [{count: 12, media: hdd, size: 8 TB}, {count: 2, media: nvme, size: 4 TB}]}"
        pools = "[{name: lake, protection: 4+2, device_class: hdd}, {name: hot, protection: 3x, device_class: nvme}]"
        return at_offered_rates(cluster(*workloads, node=drives, pools=pools)).utilisation

    lake, hot = "{pool: lake, interface: rados, throughput: 1 GB/s}", "{pool: hot, iops: 50k}"
    both = loading(lake, hot)
    assert both["hdd drives"] == pytest.approx(loading(lake)["hdd drives"])
    assert both["nvme drives"] == pytest.approx(loading(hot)["nvme drives"])
    assert both["cpu"] == pytest.approx(loading(lake)["cpu"] + loading(hot)["cpu"])


def test_a_mix_is_harmonic(predict):
    reads, writes, mix = (predict(each).iops.mid for each in (READ_4K, WRITE_4K, "{io_size: 4K, reads: 70%}"))
    assert mix == pytest.approx(1 / (0.7 / reads + 0.3 / writes), rel=0.01)


def test_one_osd_has_a_ceiling_that_more_osds_lift(predict):
    node = "{cpu: {cores: 64}, drives: {count: 2, media: nvme, size: 4 TB, osds: %d}}"
    one, two = predict(READ_4K, node=node % 1), predict(READ_4K, node=node % 2)
    assert one.bottleneck == "osd threads"
    assert 40e3 < one.iops.mid / 12 < 90e3
    assert two.iops.mid > 1.7 * one.iops.mid


def test_a_db_on_flash_takes_small_writes_off_the_hdds_latency(predict):
    one_write = "{io_size: 4K, reads: 0%, in_flight: 1}"
    bare = predict(one_write, media="hdd")
    hybrid = predict(one_write, media="hdd", node="{db_drives: {media: nvme, size: 2 TB}}")
    assert hybrid.mean_latency_s.mid < 2e-3 < 4e-3 < bare.mean_latency_s.mid
    assert hybrid.ceiling_iops > 1.3 * bare.ceiling_iops
    assert hybrid.bottleneck == "latency"


def test_streams_seek_less_on_hdds(predict):
    random, stream = (predict(f"{{io_size: 64K, pattern: {p}}}", media="hdd") for p in ("random", "sequential"))
    assert stream.iops.mid > 3 * random.iops.mid


def test_an_index_on_hdds_slows_small_puts(predict):
    on_hdd, on_flash, without = (predict(PUT_64K % index, media="hdd").iops.mid for index in ("hdd", "flash", "none"))
    assert on_hdd < 0.7 * on_flash
    assert on_flash == pytest.approx(without, rel=0.01)


@pytest.mark.parametrize(("ceph", "least", "most"), [("jewel", 0.1, 0.5), ("reef", 1, 1)])
def test_object_count_slows_only_filestore(predict, ceph, least, most):
    get = "{interface: s3, io_size: 64 KB, reads: 100%%, objects: %s}"
    few, many = (predict(get % count, media="hdd", ceph=ceph).iops.mid for count in ("1M", "500M"))
    assert least <= many / few <= most


def test_optimised_erasure_coding_speeds_small_writes_as_little_as_was_measured(predict):
    """IBM's runs on 4+2 gave 18,916 against 14,381, or 1.32. It saves reads and bytes, and no commits."""
    classic = predict(WRITE_4K, pool="{protection: 4+2}", ceph="tentacle")
    optimised = predict(WRITE_4K, pool="{protection: 4+2}", ceph="{ec_optimizations: true}")
    assert optimised.iops.mid / classic.iops.mid == pytest.approx(18916 / 14381, rel=0.15)


def test_gateways_needed_for_a_stream_follow_their_links(cluster):
    """10 GB/s over links that carry 0.99 GB/s both ways at once, each 80% busy, is 12.7 gateways."""
    lake = cluster("{interface: s3, io_size: 32 MB, reads: 100%}", gateways="{count: 2, network: 10 GbE}")
    nodes, flow = nodes_of(lake, lake.nodes[0]), Flow(lake.workloads[0], lake.pools[0].protection, 10e9 / 32e6)
    coefficients = load_calibration().coefficients
    assert gateways_needed(nodes, [flow], coefficients, utilisation=0.8) == 13
    assert gateways_needed(replace(nodes, gateways=None), [flow], coefficients, utilisation=0.8) == 0
    assert predict_workloads(lake)[0].bottleneck == "gateway network"


def test_the_allowance_takes_its_share_off_the_lab_figure(cluster):
    lab, production = (predict_workloads(cluster(READ_4K), allowance=a)[0] for a in (0, 0.25))
    assert production.iops.mid == pytest.approx(0.75 * lab.iops.mid)


@pytest.mark.parametrize(
    ("profile", "clients"), [("balanced", 0.5), ("high_client_ops", 0.6), ("high_recovery_ops", 0.3)]
)
def test_recovery_leaves_clients_their_mclock_share_of_the_hdds_that_are_up(cluster, profile, clients):
    hdds = cluster(READ_4K, media="hdd", ceph=f"{{recovery: {profile}}}")
    healthy, degraded = (predict_workloads(hdds, domains_down=down)[0] for down in (0, 1))
    assert degraded.iops.mid == pytest.approx(healthy.iops.mid * 7 / 8 * clients)


def test_a_lone_node_with_larger_drives_stays_up_when_the_worst_host_is_lost():
    """Its drives are 4 times as large, and it is the largest host. Recovery takes half of each, as of any busiest."""
    old = {"count": 20, "drives": {"count": 12, "media": "hdd", "size": "4 TB"}}
    lone = {"count": 1, "drives": {"count": 4, "media": "hdd", "size": "16 TB"}}
    keys = {"nodes": [old, lone], "pools": {"name": "a", "protection": "3x"}, "workloads": {"name": "a", "reads": 1}}
    healthy, degraded = (predict_workloads(files.validate(Cluster, keys), domains_down=down)[0] for down in (0, 1))
    assert degraded.iops.mid == pytest.approx(healthy.iops.mid * (1 - 48 / 1024) / 2, rel=0.01)


def test_too_many_domains_down_is_explained(cluster):
    assert any("stall" in warning for warning in predict_workloads(cluster(READ_4K), domains_down=2)[0].warnings)
    with pytest.raises(InputError, match="has 6 hosts, so 6 cannot be down"):
        predict_workloads(cluster(READ_4K), domains_down=6)


def test_together_offered_rates_are_met_and_add_to_each_others_latency(cluster):
    first, second = "{iops: 100k}", "{iops: 300k, reads: 50%}"
    (alone,), (shared, _) = (predict_workloads(cluster(*w), together=True) for w in ([first], [first, second]))
    assert alone.iops.mid == shared.iops.low == shared.iops.high == 100e3
    assert shared.mean_latency_s.mid > 1.2 * alone.mean_latency_s.mid


def test_together_a_load_past_the_ceiling_is_cut_with_a_warning(cluster):
    (result,) = predict_workloads(cluster("{iops: 1bn}"), together=True)
    assert result.iops.mid == pytest.approx(0.95 * result.ceiling_iops)
    assert "past the ceiling" in result.warnings[-1]


def test_a_tail_is_given_only_for_what_was_measured(predict):
    busy = "{io_size: 4K, in_flight: 64}"
    tail = predict(busy).tail_latency_s
    assert predict(busy).mean_latency_s.mid < tail["p95"] < tail["p99"] < tail["p99.9"] < tail["p99.99"]
    assert predict(busy, media="hdd").tail_latency_s is None
    assert predict(busy, pool="{protection: 4+2}").tail_latency_s is None
    assert predict(READ_4K).tail_latency_s is None


def test_thin_evidence_is_named_and_widens_the_range(predict):
    nvme, sas = predict(WRITE_4K), predict(WRITE_4K, node="{drives: {count: 8, media: sas_ssd, size: 4 TB}}")
    assert nvme.warnings == ()
    assert sas.warnings == ("extrapolated: no measurement in the fit covers BlueStore on SAS SSDs",)
    assert sas.iops.high / sas.iops.low > nvme.iops.high / nvme.iops.low


def test_each_missing_key_is_named_as_assumed(cluster):
    bare = cluster(READ_4K, nodes="{count: 4, drives: {count: 4, media: nvme, size: 4 TB}}", ceph="{}")
    text = " ".join(predict_workloads(bare)[0].assumed)
    for words in ("Ceph release", "No CPU", "clock", "No network", "nvme ratings", "clients"):
        assert words in text


def test_cores_kept_for_virtual_machines_are_not_cephs(predict):
    assert predict(READ_4K, node="{cpu: {cores: 48}, reserved: {cores: 16}}").iops == predict(READ_4K).iops
    with pytest.raises(InputError, match="keeps all 32 cores"):
        predict(READ_4K, node="{reserved: {cores: 32}}")


def test_a_host_down_raises_both_ends_of_the_latency_range(cluster):
    drives = "{drives: [{count: 12, media: hdd, size: 8 TB}, {count: 2, media: nvme, size: 4 TB}]}"
    pools = "[{name: lake, protection: 4+2, device_class: hdd}, {name: hot, protection: 3x, device_class: nvme}]"
    both = cluster(
        "{pool: hot, iops: 50k}", "{pool: lake, interface: rados, throughput: 1.5 GB/s}", node=drives, pools=pools
    )
    healthy, degraded = (predict_workloads(both, together=True, domains_down=n)[0].mean_latency_s for n in (0, 1))
    assert degraded.low > healthy.low
    assert degraded.high > healthy.high
