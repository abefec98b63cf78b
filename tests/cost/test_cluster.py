import json

import pytest

from sizing.cost import Unpriced, cost_cluster, node_models
from sizing.spec import files
from sizing.spec.catalog import load_catalog
from sizing.spec.catalog.parts import NodeModel
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError
from sizing.spec.site import Site

SPELLED_OUT = {
    "count": 4,
    "cpu": {"cores": 16},
    "memory": "128 GiB",
    "drives": {"count": 10, "media": "hdd", "size": "10 TB"},
    "network": "2x25 GbE",
}


def price(catalog, nodes, **keys):
    return cost_cluster(Cluster.model_validate({"nodes": nodes} | keys), catalog)


def bought(cost):
    return {line.item: (line.quantity, line.unit_price) for line in cost.materials}


@pytest.mark.parametrize(("name", "cause"), [("micron-9200", "6.4 TB nvme drive"), ("uneven", "cpu, memory, network")])
def test_unknown_parts_give_no_cost_and_say_which(name, cause):
    cost = cost_cluster(files.load(Cluster, files.shipped("data", "clusters", f"{name}.yml")), load_catalog())
    assert isinstance(cost, Unpriced)
    assert cause in cost.warnings[0]


@pytest.mark.parametrize("model", [model.id for model in load_catalog().all(NodeModel) if model.drives])
def test_shipped_node_models_are_priced_and_fit(model):
    cost = price(load_catalog(), {"part": model, "count": 6}, gateways={"part": "service-host", "count": 2})
    assert cost.warnings == ()
    assert json.loads(json.dumps(cost.to_dict(), allow_nan=False))["tco"] > cost.capex > 0


def test_a_node_may_carry_its_own_price_and_watts(round_catalog):
    cost = price(round_catalog, SPELLED_OUT | {"price": "$12,000", "power": "400 W"})
    assert cost.lines["servers"][0] == 48_000
    assert sum(cost.lines["drives"]) == 0
    assert cost.power_w == 4 * 400 + 2 * 200


def test_the_drives_of_a_node_with_one_price_are_replaced_at_the_catalogs_price_for_each_byte(round_catalog):
    quote = SPELLED_OUT | {"price": "$12,000", "drives": {"count": 10, "media": "hdd", "size": "15 TB"}}
    cost = price(round_catalog, quote, site={"hdd_failure_rate": "2%"})
    assert cost.lines["replacements"][0] == pytest.approx(40 * 0.02 * 15 * 40)


def test_parts_may_carry_their_own_prices(round_catalog):
    parts = {"cpu": {"cores": 16, "price": 900}, "drives": {"part": "disk", "count": 10, "price": 350}}
    cost = price(round_catalog, SPELLED_OUT | parts)
    assert bought(cost).items() >= {"16-core CPU": (4, 900), "disk": (40, 350), "box": (4, 4000)}.items()
    assert cost.warnings == ("OSD nodes: no chassis is named, so 'box' is assumed.",)


def test_a_parts_own_watts_keep_the_catalogs_price(round_catalog, node):
    usual = price(round_catalog, node, site={"psu_efficiency": "100%"})
    hotter = price(round_catalog, node | {"cpu": {"part": "cpu", "power": "300 W"}}, site={"psu_efficiency": "100%"})
    assert hotter.capex == usual.capex
    assert hotter.power_w - usual.power_w == pytest.approx(6 * 100 * 0.535)


def test_a_models_price_holds_until_its_hardware_changes(round_catalog, node):
    del node["count"]
    catalog = round_catalog.with_parts([NodeModel.model_validate(node | {"id": "quoted", "price": 11_000})], "quote")
    assert bought(price(catalog, {"part": "quoted", "count": 5}))["quoted"] == (5, 11_000)
    changed = price(catalog, {"part": "quoted", "count": 5, "memory": "256 GiB"})
    assert changed.lines["servers"][0] == 5 * 9_300
    assert "priced by its parts" in changed.warnings[0]


def test_a_node_models_own_ratings_reach_the_tables(round_catalog):
    keys = {"id": "mine", "memory": "64 GiB", "network": "25 GbE", "cpu": {"cores": 12, "clock": "2 GHz", "year": 2020}}
    keys["drives"] = [{"media": "nvme", "size": "4 TB", "dwpd": 3}, {"part": "disk", "read_iops": 90}]
    with pytest.raises(InputError, match="mine: no price for 12-core CPU, 4 TB nvme drive"):
        node_models(["mine"], round_catalog.with_parts([NodeModel.model_validate(keys)], "quote"), Site())
    catalog = round_catalog.with_parts([NodeModel.model_validate(keys | {"price": 9000})], "quote")
    [node], parts = node_models(["mine"], catalog, Site())
    flash, disk = (drives.part for drives in node.drives)
    assert (parts.cpus["clock_hz"][node.cpu], parts.cpus["year"][node.cpu]) == (2e9, 2020)
    assert (parts.drives["dwpd"][flash], parts.drives["read_iops"][disk], parts.drives.price[disk]) == (3, 90, 400)


def test_two_nodes_share_a_chassis():
    node = {"part": "hybrid-12", "count": 7, "chassis": "4u-2x45hdd", "cpu": "xeon-6521p"}
    cost = price(load_catalog(), node)
    assert {line.part: line.quantity for line in cost.materials}.items() >= {"4u-2x45hdd": 4, "xeon-6521p": 7}.items()
    assert cost.layout[0].units == 4 * 4 + 2


def test_only_dedicated_services_are_bought():
    services = {"monitors": {"count": 3, "dedicated": True}, "metadata_servers": 2, "gateways": {"per_node": 1}}
    cost = price(load_catalog(), {"part": "hdd-12", "count": 4}, **services)
    assert cost.layout[0].contents == {"Leaf switches": 2, "OSD nodes": 4, "Monitor hosts": 3}
    assert cost.purchases[0].nodes == 4


def test_named_racks_keep_their_nodes_and_warn_when_overfull(round_catalog, node):
    cost = price(round_catalog, [node | {"rack": "a", "name": "old"}, node | {"rack": "b", "name": "new", "count": 22}])
    assert [(rack.name, rack.contents) for rack in cost.layout] == [
        ("a", {"Leaf switches": 2, "old": 6, "Spine switches": 2}),
        ("b", {"Leaf switches": 2, "new": 22}),
    ]
    assert cost.warnings[0].startswith("b needs 46 U")


def test_nodes_spread_evenly_over_rack_failure_domains(round_catalog, node):
    layout = price(round_catalog, node | {"count": 8, "racks": 4}).layout
    assert [rack.contents["OSD nodes"] for rack in layout] == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"drives": {"part": "exos-x24-24tb", "count": 13}}, "the drives do not fit"),
        ({"cpu": "xeon-6430"}, "does not take 1 x 'xeon-6430'"),
        ({"memory": "4 TiB"}, "more DIMMs"),
        ({"network": "8x25 GbE"}, "more NICs"),
        ({"network": {"public": "100 GbE", "part": "cx6lx-2x25g"}}, "slower than the 100 Gb/s link"),
        ({"network": "800 GbE"}, "No switch"),
    ],
)
def test_what_does_not_fit_is_priced_with_a_warning(changes, warning):
    assert warning in " ".join(price(load_catalog(), {"part": "hdd-12", "count": 4} | changes).warnings)


def test_a_site_with_switches_buys_only_cables(round_catalog, node):
    cost = price(round_catalog, node, site={"buy_switches": "no"})
    assert cost.lines["network"][0] == 13 * 40
    assert any(text.startswith("Switches") for text in cost.exclusions)


def test_another_currency_scales_every_line():
    node, site = {"part": "nvme-10", "count": 5}, {"electricity": "$0.10"}
    dollars = price(load_catalog(), node, site=site)
    euros = price(load_catalog(), node, site=site | {"currency": "EUR", "exchange_rate": 0.8})
    assert (euros.currency, euros.tco) == ("EUR", pytest.approx(dollars.tco * 0.8))
