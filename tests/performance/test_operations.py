import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sizing.performance import Flow, predict_workloads, traffic
from sizing.performance.demands.operations import work_of
from sizing.spec.ceph import Ceph
from sizing.spec.cluster import Cluster
from sizing.spec.files import load as load_file
from sizing.spec.files import shipped
from sizing.spec.protection import Protection
from sizing.spec.workload import Load

COUNTERS = Path(__file__).with_name("counters")
OPTIMISED = Ceph(ec_optimizations=True)


def flow(protection, size, reads="0%", interface="rados", stripe_unit_bytes=None, **keys):
    load = Load.model_validate({"name": "x", "interface": interface, "io_size": size, "reads": reads, **keys})
    return Flow(load, Protection.parse(protection), stripe_unit_bytes=stripe_unit_bytes)


@pytest.mark.parametrize(
    ("protection", "reads", "network", "drives"),
    [("2x", "0%", 1.004, 2.005), ("3x", "0%", 2.007, 3.008), ("4+2", "0%", 1.258, 1.515), ("4+2", "100%", 0.752, 1)],
)
def test_bytes_for_each_client_byte_match_those_measured_on_ceph_16(protection, reads, network, drives):
    moved = traffic(flow(protection, "4 MiB", reads), Ceph())
    assert moved.cluster_network == pytest.approx(network, rel=0.01)
    assert moved.drive_reads + moved.drive_writes == pytest.approx(drives, rel=0.01)


def test_a_replicated_read_stays_off_the_cluster_network():
    assert traffic(flow("3x", "4 MiB", "100%"), Ceph()).cluster_network == 0


def test_a_small_write_makes_the_eleven_drive_bytes_measured():
    assert traffic(flow("3x", "4 KiB"), Ceph()).drive_writes == pytest.approx(11, rel=0.03)


def test_filestore_writes_twice():
    assert traffic(flow("3x", "4 MiB"), Ceph(release="jewel")).drive_writes == pytest.approx(6, rel=0.01)


@pytest.mark.parametrize(("ceph", "writes", "kib"), [({}, 384, 128), ({"rgw_chunk_size": "4 MiB"}, 48, 1024)])
def test_a_32_mib_put_makes_the_writes_in_the_qct_guide(ceph, writes, kib):
    work = work_of(flow("4+2", "32 MiB", interface="s3"), True, Ceph.model_validate({"release": "jewel"} | ceph))
    assert (work.writes, work.write_bytes) == (writes, kib * 1024)


def recorded():
    rows = [row for path in sorted(COUNTERS.glob("*.csv")) for row in csv.DictReader(path.read_text().splitlines())]
    by_name = {" ".join(list(row.values())[:7]): row for row in rows}
    return [pytest.param(row, id=name) for name, row in by_name.items()]


@pytest.mark.parametrize("row", recorded())
def test_operations_and_bytes_are_within_10_percent_of_the_osds_own_counters(row):
    size, unit = f"{row['io_size_bytes']} B", int(row["stripe_unit_bytes"])
    ceph = Ceph.model_validate({"release": row["ceph"], "ec_optimizations": row["optimised"] == "True"})
    work = work_of(flow(row["protection"], size, "0%", row["interface"], unit), row["op"] == "write", ceph)
    modelled = {"reads": work.reads}
    if work.is_write:
        modelled |= {"writes": work.writes, "written_bytes": work.writes * work.write_bytes}
    counted = {name: float(row[name]) for name in modelled}
    if not work.reads:
        assert counted.pop("reads") < 0.1 * work.writes  # The gateway's own housekeeping reads a little.
        del modelled["reads"]
    assert modelled == pytest.approx(counted, rel=0.1)


def test_counters_were_recorded_for_both_kinds_of_code():
    assert {("20", "False"), ("20", "True")} <= {
        (row.values[0]["ceph"][:2], row.values[0]["optimised"]) for row in recorded()
    }


@pytest.mark.parametrize(("ceph", "reads"), [(Ceph(release="squid"), 6), (Ceph(), 1), (OPTIMISED, 1)])
def test_a_small_read_goes_to_its_own_shard_from_tentacle_on(ceph, reads):
    assert work_of(flow("6+2", "4 KiB", interface="rbd"), False, ceph).reads == reads


@pytest.mark.parametrize("ceph", [Ceph(), OPTIMISED])
def test_a_write_of_whole_stripes_reads_nothing(ceph):
    work = work_of(flow("6+2", "24 KiB", interface="rbd", stripe_unit_bytes=4096), True, ceph)
    assert (work.reads, work.writes) == (0, 8)


def test_a_large_write_reads_only_the_stripe_that_it_covers_in_part():
    work = work_of(flow("6+2", "4 MiB", interface="cephfs"), True, Ceph())
    assert work.reads * work.read_bytes == 24 * 1024


@pytest.mark.parametrize(("protection", "size", "objects"), [("4+2", 4, 1), ("6+2", 4, 2), ("6+2", 16, 5)])
def test_a_gateway_cuts_an_object_at_whole_stripes(protection, size, objects):
    assert work_of(flow(protection, f"{size} MiB", interface="s3"), True, Ceph()).pieces == objects


@settings(derandomize=True)
@given(st.integers(2, 12), st.integers(1, 4), st.integers(1, 2**23), st.sampled_from([4096, 16384, 65536]))
def test_an_optimised_code_never_moves_more_than_a_classic_one_nor_less_than_the_data(k, m, size, unit):
    written = flow(f"{k}+{m}", f"{size} B", interface="rbd", stripe_unit_bytes=unit)
    optimised, classic = (work_of(written, True, ceph) for ceph in (OPTIMISED, Ceph()))
    moved = [work.writes * work.write_bytes for work in (optimised, classic)]
    assert size * (k + m) / k <= moved[0] * (1 + 1e-9) and moved[0] <= moved[1] * (1 + 1e-9)


def test_a_wider_stripe_unit_keeps_an_optimised_read_on_one_shard():
    assert work_of(flow("6+2", "16 KiB", interface="rbd", stripe_unit_bytes=16384), False, OPTIMISED).reads == 1


def test_a_new_object_reads_nothing_first():
    assert work_of(flow("6+2", "4 KiB"), True, Ceph()).reads == 0


@pytest.mark.parametrize(("index", "updates"), [("flash", 6), ("none", 0)])
def test_a_put_updates_three_replicas_of_its_index_twice(index, updates):
    assert work_of(flow("4+2", "64 KB", interface="s3", index=index), True, Ceph()).index_writes == updates


def test_small_chunks_make_the_qct_clusters_hdds_bind_as_its_paper_found():
    put = predict_workloads(load_file(Cluster, shipped("data", "clusters", "qct-dense.yml")))[-1]
    assert put.bottleneck == "drives"
    assert put.bytes_per_s.mid == pytest.approx(2.1e9, rel=0.25)
