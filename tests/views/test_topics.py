import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from sizing import views
from sizing.planning import size
from sizing.planning.option import TierCounts
from sizing.spec import files
from sizing.spec.cluster import Cluster
from sizing.spec.errors import InputError
from sizing.spec.scenario import Scenario
from sizing.views import chosen
from sizing.views.blocks import Group
from sizing.views.chart import Chart
from tests.views.deals import DEALS
from tests.views.subjects import CLUSTERS, SCENARIOS, every_view, everything, subject, text_of


def only(block):
    return next(block.leaves())


@pytest.mark.parametrize("name", [*SCENARIOS, *CLUSTERS, *DEALS])
def test_every_view_copes_and_no_placeholder_shows(name):
    shown = Group(*everything(name))
    assert shown
    assert not re.findall(r"\b(?:None|nan|inf)\b|∞|\.\.(?!\.)", text_of(shown))
    assert "<script" not in shown.html()


def test_every_view_shows_something_for_some_scenario():
    names = ("block", "lake", "two needs", *DEALS)
    assert [view for view in every_view() if not any(view(subject(name)) for name in names)] == []


@pytest.mark.parametrize("name", ["block", "lake", "priced"])
def test_charts_are_valid_plotly_with_a_unit_on_each_numeric_axis(name):
    charts = [each for each in everything(name) if isinstance(each, Chart)]
    assert len(charts) >= 6
    for each in charts:
        layout = each.figure().layout
        for axis, values in ((layout.xaxis, each.data[0].get("x")), (layout.yaxis, each.data[0]["y"])):
            labelled = axis.ticktext and axis.type != "log" or values and isinstance(values[0], str)
            assert labelled or re.search(r"\(.+\)|nodes|per byte", axis.title.text), each.title


def test_the_waterfall_of_three_hosts():
    """120 TB raw; each host keeps one of its four drives free; 85% of the rest; three copies."""
    waterfall = only(views.capacity.waterfall(subject("three hosts")))
    steps = dict(zip(waterfall.layout["yaxis"]["ticktext"], waterfall.data[0]["x"], strict=True))
    assert steps["Raw"] == 120
    assert steps["Safely usable"] == pytest.approx(120 * 3 / 4 * 0.85 / 3, rel=0.05)
    assert sum(steps.values()) - steps["Raw"] == pytest.approx(120, rel=1e-3)
    assert waterfall.data[0]["text"][0] == "120 TB (109 TiB)"
    assert "MAX AVAIL of 34.6 TiB" in views.capacity.answer(subject("three hosts")).text  # 120 TB × 0.95 / 3


def test_three_hosts_survive_but_do_not_heal():
    rows = only(views.failures.table(subject("three hosts"))).frame().set_index("Lost at once")
    assert rows.loc["1 host"].tolist()[:3] == ["yes", "yes", "no"]
    assert rows.loc["2 hosts"].tolist()[:3] == ["yes", "no: 100% of PGs pause", "no"]
    assert "not rebuilt until it is replaced" in views.failures.answer(subject("three hosts")).text


def test_two_hosts_are_never_healthy():
    assert "3x needs 3 hosts, and has 2" in views.failures.answer(subject("two hosts")).text


def test_an_infeasible_scenario_says_what_to_relax_and_shows_no_cluster():
    sizing = subject("infeasible")
    assert "No cluster meets this scenario" in text_of(views.summary.answer(sizing))
    assert "max_nodes" in text_of(views.summary.answer(sizing))
    assert "4+2" in text_of(views.requirements.table(sizing))
    assert not [each for each in everything("infeasible") if isinstance(each, Chart)]


def test_defaults_are_marked():
    read = only(views.requirements.table(subject("block"))).frame().set_index("Input")["'vms'"]
    assert (read["Growth"], read["Reads"]) == ("25% a year", "70% (default)")


def test_the_data_grows_by_compounding_and_stays_under_what_is_bought():
    bought, stored = views.capacity.growth(subject("block")).data
    assert (stored["y"][0], stored["y"][-1]) == (400, round(400 * 1.25**5))
    assert all(tb <= bought["y"][int(year)] for year, tb in zip(stored["x"], stored["y"], strict=True))


@pytest.mark.parametrize("name", ["block", "lake", "priced"])
def test_the_operating_point_is_on_its_curve(name):
    traces = only(views.latency.curves(subject(name))).data
    assert len(traces) == 4
    for curve, point in zip(traces[::2], traces[1::2], strict=True):
        assert np.interp(point["x"][0], curve["x"], curve["y"]) == pytest.approx(point["y"][0], rel=0.05)


def test_the_first_order_is_slower_than_the_whole_cluster_and_still_meets_the_limit():
    """The load is high enough for the difference to show in two digits."""
    rows = views.latency.table(subject("two needs")).frame().set_index("State")["Mean latency"]
    healthy, degraded, first = (float(each.split(" ms")[0]) for each in rows)
    assert healthy <= degraded < first <= 5


def test_production_is_a_fifth_under_the_lab():
    lab, production, degraded, asked = only(views.latency.lab_against_production(subject("block"))).data[0]["x"]
    assert production == pytest.approx(0.8 * lab, rel=1e-3)
    assert production > degraded > asked == 100


def test_traffic_between_osds_is_two_copies_of_each_write():
    row = views.constraints.network(subject("block")).frame().loc[0]
    assert row["With clients"] == pytest.approx(100_000 * 4096)
    assert row["Between OSDs"] == pytest.approx(100_000 * 4096 * 0.3 * 2)


def test_a_32_mib_object_on_4_2_is_48_writes():
    row = views.objects.table(subject("lake")).frame().loc[0]
    assert (row["Drive writes per PUT"], row["Raw bytes per byte"]) == (48, 1.5)


def test_a_long_horizon_makes_the_costs_longer_and_no_wider():
    twenty = size(Scenario.model_validate(SCENARIOS["at rest"] | {"horizon": "20 years"}))
    table = views.cost.cash_flow_table(twenty)
    assert len(table.rows) == 20 and list(table.columns) == list(views.cost.cash_flow_table(subject("at rest")).columns)


def test_an_option_that_there_is_not_is_refused_with_those_that_there_are():
    with pytest.raises(InputError, match="has no 'fastest'. Choose from: cheapest, "):
        chosen.about(subject("block"), "fastest")


def test_the_money_adds_up_across_views():
    sizing = subject("block")
    cost = sizing.options[0].cost
    assert sum(bill.frame()["Amount (USD)"].sum() for bill in views.materials.bill(sizing).leaves()) == pytest.approx(
        cost.capex
    )
    assert views.cost.purchases(sizing).frame()["Cost"].sum() == pytest.approx(cost.capex)
    assert views.cost.cash_flow_table(sizing).frame()["Total"].sum() == pytest.approx(cost.tco, abs=15)  # 30 roundings
    for drawn, key, axis in (
        (views.cost.cash_flow(sizing), "y", "yaxis"),
        (views.cost.breakdown(sizing), "x", "xaxis"),
    ):
        unit = 1e6 if "million" in drawn.layout[axis]["title"]["text"] else 1e3
        assert unit * sum(sum(trace[key]) for trace in drawn.data) == pytest.approx(cost.tco, rel=1e-3)


def test_the_tornado_of_drive_prices_is_three_tenths_of_what_drives_cost():
    sizing = subject("at rest")
    tornado, cost = only(views.sensitivity.tornado(sizing)), sizing.options[0].cost
    row = tornado.layout["yaxis"]["ticktext"].index("Drive prices")
    share = 30 * (sum(cost.lines["drives"]) + sum(cost.lines["replacements"])) / cost.tco
    assert [side["x"][row] for side in tornado.data] == pytest.approx([-share, share], abs=0.06)


def test_an_option_shows_itself_and_not_the_recommendation():
    counts = [TierCounts("", 9, {"gateway cpu": 9, "capacity": 4})]
    option = replace(subject("block").options[0], count_tiers=lambda: counts)
    assert (
        "set by gateway CPU. Next in line: capacity, which alone would take 4" in views.constraints.answer(option).text
    )
    assert not views.choice.options(option)


def test_a_cluster_that_is_kept_has_no_bill(tmp_path):
    cluster = {"nodes": [{"count": 6, "part": "hybrid-12"}], "pools": [{"name": "vms", "protection": "3x"}]}
    files.write_atomic(tmp_path / "cluster.yml", files.to_yaml(Cluster.model_validate(cluster)))
    keys = {"existing": str(tmp_path / "cluster.yml"), "workloads": [{"name": "vms", "capacity": "50 TB"}]}
    sizing = size(Scenario.model_validate(keys | {"limits": {"node_models": ["hybrid-12"]}}))
    assert text_of(Group(*(view(sizing) for view in every_view()))).count("Nothing: the cluster meets") >= 1
    assert not views.materials.bill(sizing)


def test_the_views_import_neither_plotly_nor_pandas():
    code = "import sys, sizing.views.notebook; sys.exit(bool({'plotly', 'pandas'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_each_tier_is_explained_by_its_own_count_and_no_idle_resource_binds():
    """The backups' 4+2 takes six racks and a seventh to heal, which is one node more than their data does."""
    vms = {"name": "vms", "capacity": "600 TB", "iops": "10k", "media": ["nvme"]}
    backup = {"name": "backup", "interface": "s3", "capacity": "2 PB", "throughput": "100 MB/s", "media": ["hdd"]}
    keys = {"failure_domain": "rack", "limits": {"node_models": ["nvme-10", "hybrid-36"]}, "workloads": [vms, backup]}
    option = size(Scenario.model_validate(keys)).options[0]
    text = views.constraints.answer(option).text
    stated = re.findall(r"count of (\d+) nodes in the (\w+) tier is set by (capacity|failure domains)", text)
    assert sorted(int(count) for count, _, _ in stated) == sorted(group.count for group in option.cluster.nodes)
    assert {tier: cause for _, tier, cause in stated} == {"vms": "capacity", "backup": "failure domains"}
    assert "network" not in text.split("The highest load")[0]


def test_an_expansion_by_drives_orders_no_nodes(tmp_path):
    nodes = [{"count": 5, "drives": [{"count": 4, "media": "hdd", "size": "16 TB"}], "free_bays": 8}]
    files.write_atomic(tmp_path / "cluster.yml", files.to_yaml(Cluster.model_validate({"nodes": nodes})))
    keys = {"existing": str(tmp_path / "cluster.yml"), "limits": {"parts": ["exos-x16-16tb"]}}
    need = {"name": "vms", "capacity": "60 TB", "growth": "20%", "protection": "3x"}
    sizing = size(Scenario.model_validate(keys | {"workloads": [need]}))
    text = text_of(Group(views.cost.answer(sizing), views.cost.purchases(sizing)))
    assert re.search(r"× 16 TB HDD into free bays, with \d+ DIMMs for \$", text) and "node" not in text.lower()
