import statistics

import pytest
import yaml

from sizing.capacity import metadata_servers as mds
from sizing.spec.files import shipped
from sizing.spec.workload import Load

GIB = 2**30
RUNS = yaml.safe_load(shipped("data", "lab", "cephfs-costs.yml").read_text())["runs"]

# Servers, then thousands of easy and hard creates, lookups and deletes a second, as each run of mdtest published them.
PUBLISHED = [
    (2, (0.939, 0.750), (1.44, 1.13), (0.650, 0.320)),
    (15, (32.82, 12.92), (127.92, 68.79), (20.84, 6.22)),
    (12, (26.722, 9.997), (79.744, 83.659), (20.786, 5.752)),
    (3, (4.561, 5.952), (28.173, 28.525), (4.503, 5.146)),
    (3, (12.157, 10.743), (36.685, 50.099), (10.686, 8.171)),
]


def ranks(**keys):
    return mds.ranks_for([Load.model_validate({"name": "files", "interface": "cephfs"} | keys)])


def test_the_rates_of_a_rank_are_the_published_ones():
    def per_server(servers, *rates):
        return 1e3 / servers / sum(share / statistics.geometric_mean(x) for share, x in zip((0.2, 0.6, 0.2), rates))  # noqa: B905

    found = sorted(per_server(*run) for run in PUBLISHED)
    assert pytest.approx((found[0], found[2], found[-1]), rel=0.03) == mds.RANK_OPS_PER_S


@pytest.mark.parametrize("run", RUNS, ids=lambda run: str(run["files"]))
def test_the_cache_is_within_15_percent_of_real_ceph(run):
    measured = [run["full"]["mds"]["cache_bytes"], run["reloaded"]["cache_bytes"]]
    assert [run["files"] * mds.CACHE_BYTES_PER_INODE] * 2 == pytest.approx(measured, rel=0.15)


@pytest.mark.parametrize("run", RUNS, ids=lambda run: str(run["files"]))
def test_the_metadata_pool_is_within_15_percent_of_ceph_df_before_a_compaction(run):
    stored_bytes = run["full"]["metadata_pool"]["uncompacted_bytes"]
    assert run["files"] * mds.METADATA_BYTES_PER_FILE == pytest.approx(stored_bytes, rel=0.15)


@pytest.mark.parametrize("run", RUNS, ids=lambda run: str(run["files"]))
def test_the_metadata_pool_has_room_for_real_cephs_keys_and_values(run):
    pool = run["full"]["metadata_pool"]
    assert 1 < run["files"] * mds.METADATA_BYTES_PER_FILE / (pool["key_bytes"] + pool["value_bytes"]) < 1.5


def test_one_cache_grows_before_ranks_are_added():
    """Five million files take 14.9 GiB, and fifty million five times 32 GiB."""
    found = [ranks(active_files=files) for files in ("1k", "5M", "50M")]
    assert [(each.count, each.cache_bytes / GIB) for each in found] == [(1, 4), (1, 15), (5, 32)]
    assert ranks(mounts=256).cache_bytes == 16 * GIB


def test_the_range_of_ranks_is_that_of_the_slowest_and_the_fastest_cluster():
    assert ranks(metadata_ops="20k", objects="1M").count_range == (5, 57)
