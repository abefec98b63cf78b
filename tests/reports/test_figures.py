"""The figures on the page and in the workbook, against the JSON of `cephsizer size` and a buyer's calculator."""

import ast
import io
import json
import math
import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from sizing.planning import predict
from sizing.reports.record import NOTEBOOK
from sizing.reports.workbook import workbook
from sizing.spec import files
from sizing.spec.cluster import Cluster
from sizing.spec.scenario import Scenario
from tests.views.deals import EVERYTHING, EXPORT

DEALS = Path(__file__).parent / "deals"
UNITS = {"kW": 1e3, "GB": 1e9, "TB": 1e12, "PB": 1e15, "TiB": 2**40, "PiB": 2**50}
UNITS |= {"MB": 1e6, "ms": 1e-3, "min": 60, "h": 3600, "days": 86400, "day": 86400, "k": 1e3, "M": 1e6, "MWh": 1e6}
UNITS |= {"Gb": 1e9 / 8, "Mb": 1e6 / 8, "GiB": 2**30}
FIGURE = re.compile(rf"(\d[\d,]*(?:\.\d+)?)(?: ?({'|'.join(UNITS)})\b)?")


@cache
def made(name, **parameters):
    """The report's notebook, run in this process. `parts` has the HTML under each heading."""
    names, parts, heading = {}, {}, "Summary"
    for cell in nbformat.read(NOTEBOOK, as_version=4).cells:
        if cell.cell_type == "markdown":
            heading = cell.source[3:] if cell.source.startswith("## ") else heading
            continue
        *first, last = ast.parse(cell.source).body
        shows = isinstance(last, ast.Expr)
        exec(ast.unparse(first if shows else [*first, last]), names)
        if shows:
            parts[heading] = parts.get(heading, "") + eval(ast.unparse(last), names).html()
        if "parameters" in cell.metadata.get("tags", ()):
            names |= {"scenario": str(DEALS / f"{name}.yml"), **parameters}
    parts = {
        heading: BeautifulSoup(re.sub("(?s)<style.*?</style>", "", html), "html.parser")
        for heading, html in parts.items()
    }
    whole = names["answer"].to_dict()
    book = load_workbook(io.BytesIO(workbook(names["answer"])), data_only=True)
    option = whole["options"][0] if whole["feasible"] else None
    return SimpleNamespace(parts=parts, json=whole, option=option, book=book, answer=names["answer"])


@cache
def _predicted(cluster):
    return predict(files.validate(Cluster, json.loads(cluster)), together=True, production=True).to_dict()


def predicted(deal):
    """The JSON of `cephsizer predict` for the cluster in the JSON of `cephsizer size`. It has the pools' figures."""
    return _predicted(json.dumps(deal.option["cluster"]))


@pytest.fixture(params=["trend", "expand", "multi2"])
def deal(request):
    return made(request.param)


def figures(text):
    return [float(number.replace(",", "")) * UNITS.get(unit, 1) for number, unit in FIGURE.findall(text)]


def near(*values):
    """To the three digits that are shown."""
    return pytest.approx(list(values), rel=0.0051)


def roughly(*values):
    """To the two digits that are shown."""
    return pytest.approx(list(values), rel=0.051)


def percents(*shares):
    return pytest.approx([100 * each for each in shares], abs=0.51)


def ranged(value):
    return value["mid"], value["low"], value["high"]


def titles(deal, start):
    found = (each.text for part in deal.parts.values() for each in part.select(".cs-table > .cs-title"))
    return [title for title in found if title.startswith(start)]


def traces(deal, title):
    """Those of a chart, or None where there is no such chart."""
    charts = (each for part in deal.parts.values() for each in part.select("[data-chart]"))
    found = [json.loads(each["data-chart"])["data"] for each in charts if each["aria-label"].startswith(title)]
    return found[0] if found else None


def said(deal, part, position=0):
    return deal.parts[part].select(".cs-answer")[position].text


def table(deal, title):
    """The rows under the headings, each as its cells' text."""
    boxes = [box for part in deal.parts.values() for box in part.select(".cs-table")]
    box = next(box for box in boxes if box.text.startswith(title))
    return [[cell.text for cell in row("td")] for row in box("tr")[1:]]


def number(text):
    return float(text.replace(",", ""))


def test_page_one_has_the_jsons_figures(deal):
    option, first, cost = deal.option, deal.option["first_order"], deal.option["cost"]
    now, in_all, to_own, per_tb = (tile.b.text for tile in deal.parts["Summary"].select(".cs-tiles > div"))
    expected = option["purchases"][0]["cost"], cost["capex"], cost["tco"]
    assert figures(f"{now} {in_all} {to_own}") == near(*expected)
    assert figures(per_tb) == pytest.approx([cost["per_usable_tb_month"]], rel=0.05)
    low, high = figures(deal.parts["Summary"].select(".cs-tiles small")[5].text)[:2]
    assert [low, high] == near(*ranged(deal.json["sensitivity"]["tco_range"])[1:])
    assert low < cost["tco"] < high
    nodes, usable, power = (figures(" ".join(row[1:])) for row in table(deal, "The cluster"))
    assert nodes == [first["nodes"], option["nodes"]] and power == near(first["power_w"], option["power_w"])
    assert usable == near(*[first["usable_bytes"]] * 2, *[option["usable_bytes"]] * 2)


def test_page_one_orders_the_nodes_and_drives_of_the_first_order(deal):
    order = deal.parts["Summary"].select_one(".cs-answer").text.replace("\n", " ").split(". ")[0]
    nodes = drives = 0
    for item in order.removeprefix("Order now: ").split("; "):
        count = int(match[1]) if (match := re.match(r"(\d+) nodes? of", item)) else 0
        nodes += count
        drives += (count or 1) * sum(map(int, re.findall(r"(\d+) × [\d.]+ TB", item)))
    bought = [each for each in deal.option["materials"] if not each["year"] and not each["spare"]]
    assert nodes == deal.option["purchases"][0]["nodes"]
    assert drives == sum(each["quantity"] for each in bought if each["category"] == "drives")


def test_a_calculator_agrees_with_the_bills(deal):
    first, *later = (each["cost"] for each in deal.option["purchases"])
    for title, cost, late in (("the first order", first, False), ("the later orders", sum(later), True)):
        *rows, total = table(deal, f"Bill of materials: {title}")
        lines = [each for each in deal.option["materials"] if bool(each["year"]) == late]
        for group, item, quantity, each, amount, _ in rows:
            assert number(quantity) == sum(m["quantity"] for m in lines if (m["group"], m["item"]) == (group, item))
            assert number(quantity) * number(each) == pytest.approx(number(amount), abs=0.005 * (number(quantity) + 1))
        assert sum(number(row[4]) for row in rows) == pytest.approx(number(total[4]), abs=1e-6)
        assert number(total[4]) == pytest.approx(cost, abs=0.1)


def test_a_calculator_agrees_with_the_orders_and_the_years(deal):
    *orders, total = table(deal, "The orders")
    assert [number(row[2]) for row in orders] == [round(each["cost"]) for each in deal.option["purchases"]]
    assert sum(number(row[2]) for row in orders) == number(total[2]) and all(row[1] != "–" for row in orders)
    *years, total = ([number(cell) for cell in row[1:]] for row in table(deal, "Costs by year"))
    assert all(sum(row[:-1]) == row[-1] for row in years) and list(map(sum, zip(*years, strict=True))) == total
    cost = deal.option["cost"]
    assert [total[0], total[-1]] == pytest.approx([cost["capex"], cost["tco"]], abs=len(years) * len(total) / 2)


def test_the_capacity_part_has_the_jsons_figures(deal):
    cluster, usable = predicted(deal), deal.option["usable_bytes"]
    assert figures(said(deal, "From raw to usable"))[:4] == near(*[cluster["raw_bytes"]] * 2, usable, usable)
    pools = {pool["name"]: pool for pool in cluster["pools"]}
    rows = table(deal, "Pools")
    assert [row[:2] for row in rows] == [[name, pool["protection"]] for name, pool in pools.items()]
    for name, _, _, pgs, _, safe, placeable, max_avail in rows:
        pool = pools[name]
        assert number(pgs) == pool["pg_num"] and (safe == "–" or figures(safe) == near(*[pool["safe_bytes"]] * 2))
        assert figures(f"{placeable} {max_avail}") == near(pool["placeable_bytes"], pool["max_avail_bytes"])
    assert titles(deal, "Where the space")
    for title in titles(deal, "Where the space"):
        pool = pools[title.split("'")[1]]
        steps = pool["waterfall"]
        for row, step in zip(table(deal, title), steps, strict=True):
            assert row[0] == step["name"] and figures(" ".join(row[1:3])) == near(*[step["left_bytes"]] * 2)
        (bars,) = traces(deal, f"From raw to usable: pool '{pool['name']}'")
        changes = (abs(step["change_bytes"]) for step in steps)
        assert [figures(label)[0] for label in bars["text"]] == near(*changes, pool["safe_bytes"])


@pytest.mark.parametrize("name", ["trend", "multi2"])
def test_the_latency_and_the_load_are_the_jsons(name):
    deal = made(name)
    shown = {(row[0], row[1]): row[2:] for row in table(deal, "Load and latency")}
    bars = {each["name"]: each["x"] for each in traces(deal, "How busy each resource is")}
    for state, forecasts in (("Healthy", deal.option["healthy"]), ("1 host down", deal.option["degraded"])):
        for each in forecasts:
            iops, throughput, mean, p99, bottleneck = shown[each["name"], state]
            assert figures(f"{iops} {throughput}") == near(each["iops"]["mid"], each["bytes_per_s"]["mid"])
            assert figures(mean) == roughly(*ranged(each["mean_latency_s"]))
            assert figures(p99) == roughly(*[each["tail_latency_s"]["p99"]] if each["tail_latency_s"] else [])
            assert figures(bottleneck)[-1:] == percents(each["utilisation"][each["bottleneck"]])
        busiest = max(share for each in forecasts for share in each["utilisation"].values())
        assert [max(bars[state])] == near(100 * busiest)
    assert figures(said(deal, "Latency under load"))[-1:] == roughly(deal.option["headroom"])
    alone = {row[0]: row[1] for row in table(deal, "What one VM or client gets, one")}
    for each in deal.option["healthy"]:
        assert figures(alone[each["name"]])[1:] == roughly(each["mean_latency_s"]["mid"])
        ceilings = traces(deal, f"From a lab's ceiling to production: '{each['name']}'")[0]["x"]
        assert [ceilings[1] / ceilings[-1]] == near(each["ceiling_iops"] / each["iops"]["mid"])


def test_the_constraints_are_the_jsons():
    deal = made("trend")
    (bars,) = traces(deal, "Nodes that each constraint alone")
    assert bars["x"] == list(deal.option["nodes_by_constraint"].values())[: len(bars["x"])] and bars["x"][2:]
    assert f"The node count is set by {deal.option['binding']}." in deal.parts["Summary"].text


def test_the_failures_are_the_jsons(deal):
    pools = {pool["name"]: pool for pool in predicted(deal)["pools"]}
    assert titles(deal, "Failures of")
    for title in titles(deal, "Failures of"):
        for row, outage in zip(table(deal, title), pools[title.split("'")[1]]["outages"], strict=True):
            name, safe, running, heals, time, fill = row
            expected = [outage[key] for key in ("name", "data_safe", "io_continues", "heals")]
            assert [name, safe == "yes", running == "yes", heals == "yes"] == expected
            for text, share in ((safe, outage["lost_share"]), (running, outage["stalled_share"])):
                assert text == "yes" or (share < 0.005 if "<1%" in text else figures(text) == percents(share))
            assert figures(time) == roughly(*ranged(outage["recovery_s"]) if outage["recovery_s"] else [])
            assert fill == "–" or figures(fill) == percents(outage["fill_after"])
    for name, spread, *tolerated, odds in table(deal, "Failure domains that may be lost"):
        pool = pools[name.rsplit(" (", 1)[0]]
        assert figures(" ".join([spread, *tolerated])) == [pool["domains"], *pool["failures"].values()]
        chance = pool["loss_per_year"]
        assert chance < 1e-9 if "billion" in odds else abs(math.log10(figures(odds)[1] * chance)) <= 0.5


def test_the_racks_and_the_unit_costs_are_the_jsons(deal):
    option, cost = deal.option, deal.option["cost"]
    text = said(deal, "Racks and power")
    assert f" in {option['racks']} rack" in text and figures(text.split("It draws")[1])[:1] == near(option["power_w"])
    assert figures(text.split("that is")[1])[:2] == roughly(cost["energy_kwh"] * 1e3, cost["carbon_kg"] / 1e3)
    keys = {
        "Per usable TB-month": "per_usable_tb_month",
        "Per stored TB-month": "per_stored_tb_month",
        "Per MB/s of the load": "per_mb_per_s",
        "Per IOPS": "per_iops",
        "Power per GB/s of the load": "watts_per_gb_per_s",
    }
    for unit, price, basis in table(deal, "Unit costs"):
        expected = cost[keys[unit]] if unit in keys else cost["capex"] / figures(basis)[0] * 1e6
        assert figures(price) == roughly(expected), unit
    assert [number(row[-1]) for row in table(deal, "Costs by year")[:-1]] == pytest.approx(cost["cash_flow"], abs=4)


def test_the_cloud_is_the_jsons(deal):
    cloud, tco = deal.option["cloud"], deal.option["cost"]["tco"]
    totals = sorted([tco, *(each["total"] for each in cloud["classes"])])
    ways = table(deal, "Owning beside the other ways")
    assert [figures(row[1])[0] for row in ways] == near(*totals)
    assert [number(row[2]) for row in ways] == pytest.approx([each / tco for each in totals], abs=0.0051)
    (title,) = titles(deal, "The bill for")
    (rented,) = (figures(row[1])[0] for row in ways if title == f"The bill for {row[0]}")
    *charges, in_all = (figures(row[1])[0] for row in table(deal, title))
    assert sum(charges) == in_all and [rented] == near(in_all)
    text = said(deal, "Purchases and costs")
    amounts = figures(" ".join(re.findall(r"[$€][\d,]+", text)))
    assert amounts and all(any([each] == near(total) for total in (*totals, cloud["total"])) for each in amounts)
    assert re.findall(r"month (\d+)", text) == [str(cloud["break_even_month"])] * bool(cloud["break_even_month"])


def test_the_alternatives_and_the_sensitivity_are_the_jsons(deal):
    for row, each in zip(table(deal, "Options"), deal.json["options"], strict=True):
        expected = each["cost"]["capex"], each["cost"]["tco"], each["power_w"], each["racks"]
        assert figures(" ".join(row[2:6])) == near(*expected)
        assert figures(" ".join(row[6:])) == roughly(*filter(None, [each["headroom"]]))
    assert len({row[1] for row in table(deal, "Options")}) == len(deal.json["options"]), "no two read the same"
    for row, each in zip(table(deal, "Why the alternatives lost"), deal.json["rejected"], strict=True):
        assert figures(row[1]) == near(*filter(None, [each["tco"]]))
    found = deal.json["sensitivity"]
    assert figures(said(deal, "What would change the answer"))[-2:] == roughly(*ranged(found["tco_range"])[1:])
    for side, bars in zip(("low_tco", "high_tco"), traces(deal, "Which inputs change"), strict=True):
        changes = [100 * (each[side] / found["tco"] - 1) for each in found["swings"]]
        assert bars["x"] == pytest.approx(changes, abs=0.06)


def test_the_workbook_has_the_jsons_figures(deal):
    option, cost = deal.option, deal.option["cost"]
    summary = {row[0]: row[1] for row in deal.book["Summary"].values}
    labels = ("First order", "Purchases (capex)", "Total cost of ownership (TCO)", "Net present value")
    expected = [option["purchases"][0]["cost"], cost["capex"], cost["tco"], cost["npv"], cost["per_usable_tb_month"]]
    assert [summary[label] for label in (*labels, "Per usable TB-month")] == pytest.approx(expected)
    lines = list(deal.book["Bill of materials"].values)[1:-2]
    for line, each in zip(lines, option["materials"], strict=True):
        assert (line[0] - 1, line[3], line[5]) == (each["year"], each["part"], each["quantity"])
        assert line[6:8] == pytest.approx((each["unit_price"], each["quantity"] * each["unit_price"]))
    flows = {row[0]: row[-1] for row in deal.book["Cash flow"].values}
    assert {name: flows[name.capitalize()] for name in cost["lines"]} == pytest.approx(cost["lines"])
    for row, each in zip(list(deal.book["Options"].values)[1:], deal.json["options"], strict=False):
        shown = each["nodes"], each["usable_bytes"] / 1e12, each["cost"]["capex"], each["cost"]["tco"]
        assert row[3:9] == pytest.approx((*shown, each["power_w"] / 1e3, each["racks"]), abs=0.51)


def keys_in(deal):
    """The commands and device classes are Ceph's own, and the workbook's rates are named as its formulas name them."""
    classes = {pool.get("device_class") for option in deal.json["options"] for pool in option["cluster"]["pools"]}
    texts = [text for part in deal.parts.values() for text in part(string=True) if not text.find_parent("pre")]
    texts += [str(cell) for sheet in deal.book if sheet.title != "Rates" for row in sheet.values for cell in row]
    key = r"\b(?:site|limits|ceph|catalog|survive)\.[a-z]\w+|\.(?:yml|csv|sh)\b|\b[a-z]+_[a-z]+\b|\bset \w+: "
    return [text for text in texts if re.search(key, text) and text not in classes]


@pytest.mark.parametrize("name", ["trend", "expand", "multi2", "budget", "tight"])
def test_the_buyer_reads_no_key_and_no_file(name):
    assert keys_in(made(name)) == []


def test_a_report_that_nothing_meets_gives_its_remedies_in_words():
    deal = made("tight")
    ((edit,),) = deal.json["remedy_edits"][:1]
    text = deal.parts["Summary"].text
    assert "but the limit on nodes is 6." in text and f"Raise the limit on nodes to {edit['value']}: " in text
    assert ["Budget", "$9,000,000"] in table(deal, "The whole scenario")


def test_the_page_carries_its_scenario():
    link = made("trend").parts["Assumptions and versions"].select_one("a[download]")
    assert "capacity: 250 TB" in unquote(link["href"])


def test_a_chosen_option_has_the_page_and_the_workbook():
    other = made("trend").json["options"][1]
    deal = made("trend", option=other["labels"][0].upper().replace(" ", "-"))
    to_own = deal.parts["Summary"].select(".cs-tiles > div")[-2]
    tco, low, high = figures(f"{to_own.b.text} {to_own('small')[1].text}")
    assert [tco] == near(other["cost"]["tco"]) and low < tco < high
    assert low > made("trend").json["sensitivity"]["tco_range"]["low"], "the range is its own"
    assert other["summary"] in [row[1] for row in deal.book["Summary"].values]
    assert f"of a chosen option: {other['labels'][0]}" in deal.parts["Summary"].text


def test_page_one_owns_up_to_the_slow_end_and_to_unquoted_prices():
    deal = made("trend")
    text = deal.parts["Summary"].text
    slowest_s = deal.answer.options[0].degraded_first_order[0].mean_latency_s.high
    assert slowest_s > 0.003 and re.search(r"At the slow end, 'volumes' (breaks|does not reach)", text)
    assert "No price is quoted." in text


def test_an_expansion_says_what_it_starts_from_and_keeps_its_release():
    deal = made("expand")
    assert "6 nodes of 8 × 12 TB HDD, with 24 free bays and 90 TB stored" in deal.parts["Summary"].text
    assert ["Ceph", "Reef"] in table(deal, "Made with")
    assert ["Ceph release", "reef (as the cluster has)"] in table(deal, "The whole")
    assert all(row[2].startswith("No speed is promised") for row in table(deal, "Acceptance test"))
    assert figures(table(deal, "How the pools share")[-1][-1]) == near(deal.option["usable_bytes"])


def test_what_a_budget_buys_is_not_listed_as_given():
    deal = made("budget")
    capacity = dict(table(deal, "Workloads, as read"))["Capacity today"]
    assert capacity.startswith("500 TB (455 TiB); the budget buys ")
    assert math.isclose(figures(capacity)[2], 500e12 * deal.json["scale"], rel_tol=0.0051)
    assert capacity in [row[2] for row in deal.book["Requirements"].values]


def shipped(name):
    return made(name, scenario=str(files.shipped("data", "scenarios", f"{name}.yml")))


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    path = tmp_path_factory.mktemp("deal") / "everything.yml"
    files.write_atomic(path, files.to_yaml(files.validate(Scenario, EVERYTHING)))
    return made("everything", scenario=str(path))


def named(deal, title):
    return {row[0]: row[1:] for row in table(deal, title)}


def test_the_sites_and_the_machines_are_the_jsons(everything):
    option, page_one = everything.option, everything.parts["Summary"].text
    sites, fit = option["sites"], option["virtual_machines"]
    rates = [figures(row[1])[0] for row in table(everything, "The link between the sites")]
    assert rates == near(*(sites[f"{each}_bytes_per_s"] for each in ("load", "refill", "link")))
    keys = ("needed_cores", "needed_memory_bytes", "room_cores", "room_memory_bytes")
    hosts, _, cores, _, *rest = figures(said(everything, "The virtual machines"))
    assert [hosts, cores, *rest] == pytest.approx([fit["hosts"], *(fit[key] for key in keys)], rel=0.0051, abs=0.5)
    first = sum(each["count"] for each in option["first_order"]["cluster"]["compute"])
    assert f"{first} compute hosts of" in page_one and "either may be lost" in page_one
    assert figures(" ".join(named(everything, "The cluster")["Compute hosts"])) == [first, fit["hosts"]]
    shares = figures(re.search("Of the cost to own, .*?estimated", page_one)[0])
    assert shares == percents(*(option["cost"][f"{each}_share"] for each in ("quoted", "public", "estimated")))


def test_the_mirror_is_the_jsons(everything):
    mirror, tco = everything.option["mirror"], everything.option["cost"]["tco"]
    owning = figures(" ".join(named(everything, "The two clusters")["Cost to own"]))
    assert owning == near(tco - mirror["tco"], mirror["tco"], tco)
    wan = {name: figures(row[0]) for name, row in named(everything, "The WAN to the mirror").items()}
    assert wan["The WAN"] + wan["Writes at their peak"] == near(mirror["link_bytes_per_s"], mirror["write_bytes_per_s"])
    assert wan["The first copy"] + wan["Catching up"] == roughly(mirror["seed_s"], mirror["catch_up_s"])
    assert ";\nfor the mirror, " in said(everything, "Summary")


def test_the_order_of_work_is_the_jsons():
    deal = made("expand")
    for row, step in zip(table(deal, "The order of work"), deal.option["expansion"]["steps"], strict=True):
        *_, nodes, moved, takes, fill, safe = row
        assert figures(f"{nodes} {moved}") == near(step["nodes_after"], step["moved_bytes"])
        assert figures(takes) == roughly(*ranged(step["time_s"])) and figures(fill) == percents(step["fill"])
        assert (safe == "yes") == step["safe"]
    assert figures(named(deal, "The cluster")["OSD nodes, with those that exist"][1]) == [deal.option["nodes"]]


def test_the_metadata_servers_and_the_quotes_are_the_jsons():
    files_deal, quotes = shipped("hpc-files"), shipped("two-quotes")
    ranks, shown = files_deal.option["metadata_servers"], named(files_deal, "The metadata servers")
    rows = ("Active servers (ranks)", "Cache of each", "Memory of each", "Files in use")
    expected = (ranks[key] for key in ("count", "cache_bytes", "memory_bytes", "active_files"))
    assert [figures(shown[row][0])[0] for row in rows] == near(*expected)
    shown, options = named(quotes, "The quotes side by side"), quotes.json["options"]
    assert figures(" ".join(shown["Nodes"])) == [each["nodes"] for each in options]
    assert figures(" ".join(shown["Cost to own"])) == near(*(each["cost"]["tco"] for each in options))


def test_the_workbook_has_each_topics_tables_as_the_page_has_them(everything):
    titles = {"Sites": "The link between", "Mirror": "The WAN to", "Virtual machines": "Where a host's"}
    for sheet, title in titles.items():
        lines = [[cell or "" for cell in row] for row in everything.book[sheet].values]
        assert all(any(line[: len(row)] == row for line in lines) for row in table(everything, title))
    bases = {row[8] for row in list(everything.book["Bill of materials"].values)[1:-2]}
    assert bases == {"public", "estimated"} and "Quotes" not in everything.book.sheetnames


def test_no_machines_name_and_no_key_reaches_the_buyer(everything):
    names = [row[0] for row in load_workbook(EXPORT, read_only=True)["vInfo"].values][1:]
    cells = (str(cell) for sheet in everything.book for row in sheet.values for cell in row)
    whole = " ".join([*map(str, everything.parts.values()), *cells])
    assert len(names) > 20 and [name for name in names if name in whole] == []
    assert keys_in(everything) == []
