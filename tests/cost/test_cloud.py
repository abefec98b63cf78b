import json

import numpy as np
import pytest

from sizing.cost import Usage, compare_cloud, cost_cluster
from sizing.cost.cloud import break_even_month
from sizing.cost.cloud_bill import provisioning, tiered
from sizing.spec import files
from sizing.spec.catalog.cloud_prices import aws_prices
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError
from sizing.spec.need import Need
from sizing.spec.offers import Offer
from sizing.spec.units.quantities import GIB, MIB

AWS = aws_prices()


@pytest.fixture
def compare(round_catalog, node):
    def compare(*needs, horizon="1 year", in_service=(), offers=(), **site):
        cluster = Cluster.model_validate({"nodes": node, "horizon": horizon, "site": site})
        cost = cost_cluster(cluster, round_catalog, {0: Usage(in_service)})
        workloads = [Need.model_validate({"name": "a"} | need) for need in needs]
        return compare_cloud(workloads, cost.costs, AWS, [Offer(**each) for each in offers]), cost

    return compare


def test_egress_matches_infracosts_bill():
    assert tiered(np.array(157_000.0 * GIB), AWS.egress.tiers) == pytest.approx(921.60 + 3481.60 + 7168 + 170)


def test_file_throughput_is_billed_beyond_what_storage_includes():
    assert provisioning(AWS.file, 240 * GIB, 0, 100 * MIB) == pytest.approx((100 - 12) * 6)


def test_a_file_system_meters_reads_at_a_third(compare):
    need = {"interface": "cephfs", "capacity": "240 GiB", "throughput": "100 MiB/s", "io_size": "1 MiB", "reads": "60%"}
    assert compare(need)[0].lines["EFS Standard provisioned speed"] == pytest.approx(12 * (40 + 20 - 12) * 6)


def test_a_load_past_one_file_system_is_said_to_take_several(compare):
    need = {"interface": "cephfs", "capacity": "1 PB", "throughput": "14 GiB/s", "io_size": "1 MiB", "reads": "50%"}
    assert [note for note in compare(need)[0].notes if "file systems" in note] == [
        "On EFS Standard, the load of 'a' must be split over 3 file systems.",
        "On EFS Elastic, the load of 'a' must be split over 2 file systems.",
    ]


def test_thin_block_volumes_are_billed_for_their_size(compare):
    assert compare({"capacity": "4 TiB", "provisioned": "10 TiB"})[0].total == pytest.approx(12 * 819.2)


def test_s3_storage_requests_and_egress(compare):
    need = {"interface": "s3", "capacity": "100 TiB", "iops": 100, "io_size": "1 MiB", "reads": "80%"}
    comparison, _ = compare(need, mean_load="50%", cloud_egress="10%")
    # 131.4 million requests a month, of which 105.12 million read 102,656.25 GiB.
    assert comparison.lines == pytest.approx(
        {
            "S3 Standard storage": 12 * (1177.6 + 1126.4),
            "S3 Standard requests": 12 * (42.048 + 131.4),
            "Egress": 12 * (921.6 + 25.625 * 0.085),
        }
    )
    assert comparison.total == pytest.approx(sum(comparison.lines.values()))


def test_block_iops_beyond_the_baseline_with_a_discount_in_euros(compare):
    site = {"cloud_egress": 0, "cloud_discount": "50%", "currency": "EUR", "exchange_rate": 0.8}
    comparison, _ = compare({"capacity": "10 TiB", "iops": "50k"}, **site)
    assert comparison.total == pytest.approx(12 * (819.2 + 100) * 0.4)


def test_workloads_share_the_volume_tiers(compare):
    half = {"interface": "s3", "capacity": "50 TiB"}
    assert compare(half, half)[0].total == pytest.approx(12 * (1177.6 + 1126.4))


def test_growth_is_rented_as_it_comes(compare):
    comparison, _ = compare({"capacity": "1 TiB", "growth": "100%"})
    assert comparison.total == pytest.approx(12 * 81.92 / np.log(2), rel=1e-3)


def test_owning_ends_at_the_tco_and_breaks_even_where_the_curves_cross(compare):
    comparison, cost = compare({"capacity": "200 TiB"}, horizon="2.6 years", in_service=[4, 6])
    assert len(comparison.owned) == 32
    assert comparison.owned[-1] == pytest.approx(cost.tco)
    first_year = cost.purchases[0].cost / (16_384 - cost.costs.running[0] / 12)
    assert comparison.break_even_month == np.ceil(first_year)


@pytest.mark.parametrize(
    ("owned", "month"), [([25, 26, 27, 28], 3), ([15, 16, 35, 36], 4), ([50, 51, 52, 53], None), ([1, 2, 3, 4], 1)]
)
def test_break_even_is_when_owning_stays_cheaper(owned, month):
    assert break_even_month(np.array(owned), np.array([10, 20, 30, 40])) == month


def classes(comparison):
    return {each.name: each for each in comparison.classes}


# At a mean load of 100%, one operation of 1 GiB every 2.628 s is a million a month.
ARCHIVE = {"interface": "s3", "capacity": "1000000 GiB", "io_size": "1 GiB", "iops": 1 / 2.628, "reads": "10%"}


def test_deep_archive_bills_retrieval_early_deletion_and_overheads(compare):
    deep = classes(compare(ARCHIVE, mean_load="100%", cloud_egress=0)[0])["S3 Glacier Deep Archive"]
    unexpired_gib = 900_000 * 180 / (365 / 12) - 1e6
    a_month = {
        "storage": 990,
        "least object size and overheads": 1e6 * (32 * 0.00099 + 8 * 0.023) / 2**20,
        "early deletion": unexpired_gib * 0.00099,
        "requests": 100 * 0.1004 + 900 * 0.05,
        "retrieval": 100_000 * 0.02,
    }
    assert deep.lines == pytest.approx({f"{deep.name} {name}": 12 * usd for name, usd in a_month.items()}, rel=1e-4)


def test_writes_that_only_add_data_are_not_deleted_early(compare):
    need = ARCHIVE | {"iops": 0.1, "reads": 0}
    still, growing = (compare(need | {"growth": growth}, horizon="1 month", mean_load=1)[0] for growth in (0, "1000%"))
    deep = "S3 Glacier Deep Archive"
    assert [f"{deep} early deletion" in classes(each)[deep].lines for each in (still, growing)] == [True, False]


def test_small_objects_are_billed_at_the_least_size(compare):
    found = classes(compare({"interface": "s3", "capacity": "1 TiB", "object_size": "16 KiB"})[0])
    assert found["S3 Standard-IA"].total == pytest.approx(12 * 8 * 1024 * 0.0125)
    assert found["S3 Standard"].total < found["S3 Glacier Instant Retrieval"].total


def test_the_low_cost_clouds_give_some_egress_free(compare):
    need = {"interface": "s3", "capacity": "100 TB", "io_size": "1 GB", "iops": 1 / 2.628, "reads": "100%"}
    comparison, _ = compare(need, mean_load="100%", cloud_egress="50%")
    assert classes(comparison)["Backblaze B2"].total == pytest.approx(12 * (695 + (500 - 300) * 10))
    assert "than its terms allow" in comparison.ruled_out["Wasabi"]


def test_tape_buys_two_copies_and_the_drives_to_write_them(compare):
    need = {"interface": "s3", "capacity": "10 PB", "throughput": "600 MB/s", "reads": 0}
    tape = classes(compare(need, staff=0, rack_space=0, electricity=0)[0])["LTO-9 tape in two copies"]
    library = 5 * 13_500 + 2 * 60_000
    assert tape.total == pytest.approx(20_000 * 6.2 + library * 1.05 + 10_000 * 5)
    assert (tape.basis, tape.rented) == ("estimated", False)


@pytest.mark.parametrize(
    ("need", "ruled_out"),
    [
        (ARCHIVE, 0),
        (ARCHIVE | {"reads": "70%"}, 3),
        (ARCHIVE | {"latency": "100 ms"}, 3),
        ({"capacity": "100 TiB", "iops": "50k"}, 1),
        ({"capacity": "100 TiB", "throughput": "1 GB/s"}, 0),
    ],
)
def test_a_class_that_cannot_serve_is_ruled_out_and_not_priced(compare, need, ruled_out):
    comparison, _ = compare(need)
    assert len(comparison.ruled_out) == ruled_out
    assert not comparison.ruled_out.keys() & classes(comparison).keys()


def test_workloads_that_a_class_cannot_take_stay_in_its_total(compare):
    found = classes(compare({"interface": "s3", "capacity": "1 TB"}, {"name": "vms", "capacity": "1 TiB"})[0])
    assert (found["Wasabi"].total, found["Wasabi"].workloads) == (pytest.approx(12 * (7.99 + 81.92)), ("a",))


@pytest.mark.parametrize(("capacity", "wins"), [("100 TB", True), ("10 PB", False)])
def test_renting_wins_only_on_a_class_that_reads_at_once(compare, capacity, wins):
    comparison, _ = compare({"interface": "s3", "capacity": capacity})
    found = json.loads(json.dumps(comparison.to_dict(), allow_nan=False))
    assert (found["renting_wins"], comparison.best_rental.name) == (wins, "S3 Glacier Instant Retrieval")
    assert found["classes"][0]["total"] == min(each["total"] for each in found["classes"])
    assert found["total"] == classes(comparison)["S3 Standard"].total


def test_an_offer_is_a_priced_line(compare):
    offer = {"name": "Rival", "price": "$100k", "per_year": "20k", "per_tb_month": 2}
    comparison, _ = compare(
        {"capacity": "100 TB"}, offers=[offer], horizon="2.5 years", currency="EUR", exchange_rate=0.8
    )
    assert comparison.offers[0].total == pytest.approx(80_000 + 50_000 + 30 * 200)
    with pytest.raises(InputError, match="price: say what it costs"):
        files.validate(Offer, {"name": "Rival"})
