"""The bound that spares an expansion's solver work must never rule out what `predict` would pass."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from sizing.planning.constraints import load
from sizing.planning.requirements import Requirements
from sizing.planning.search.expansion.class_search import ClassSearch
from sizing.planning.search.expansion.growth import BOTH, NODES
from sizing.planning.search.expansion.load_bound import LoadBound
from sizing.planning.search.to_plan import node_group
from sizing.planning.starting_cluster import StartingCluster
from tests.planning.deals import deal


def unlike_nodes(dice, media):
    sizes = [4, 8, 22] if media == "hdd" else [1.92, 7.68]
    for _ in range(dice.choice([1, 2])):
        yield {
            "count": dice.randint(6, 9),
            "free_bays": dice.choice([2, 8]),
            "network": dice.choice(["2x1 GbE", "2x10 GbE", "2x25 GbE"]),
            "cpu": {"cores": dice.choice([8, 32])},
            "drives": {"count": dice.randint(3, 12), "media": media, "size": f"{dice.choice(sizes)} TB"},
        }


def bounded_and_predicted(seed, folder):
    dice = Random(seed)
    media, kind = dice.choice(["hdd", "hdd", "nvme"]), dice.choice([NODES, BOTH])
    pool = {"name": "w0", "protection": dice.choice(["3x", "4+2"])}
    cluster = {"nodes": list(unlike_nodes(dice, media)), "pools": pool}
    if seed % 3 == 0:
        cluster["nodes"] = [each | {"racks": 6 if "+" in pool["protection"] else 3} for each in cluster["nodes"]]
        cluster["failure_domain"] = "rack"
    (folder / "old.yml").write_text(json.dumps(cluster))
    need = {"capacity": "10 TB", "iops": 2000, "interface": dice.choice(["rbd", "s3"])}
    need |= {"io_size": dice.choice(["4 KiB", "1 MiB"]), "reads": dice.choice(["30%", "90%"])}
    start = StartingCluster.of(Requirements.of(deal(need, existing=str(folder / "old.yml"), horizon="1 year")))
    requirements = start.requirements
    search = ClassSearch(start, (), media, ((requirements.needs[0], start.pools["w0"].protection),))
    build, part = search.nodes.take([dice.choice(search.strongest)]), dice.choice(search.drives_for_bays)
    drives, nodes = search.bays * (kind == BOTH), dice.choice([1, 2, 5, 20])
    bound = LoadBound(start, media, search.holds, search.nothing.final.racks).pressure(
        np.array([part]) if kind == BOTH else None, build, np.array([[drives]]), np.array([[nodes]])
    )
    drive, node = requirements.tables.drives.parts[part].spec(1), node_group(requirements, build, {media: media})
    addition = replace(search.nothing.final, drive=drive, drives=drives, node=node, nodes=nodes)
    return bound.item(), max(load.CONSTRAINT.on_tier(search.tier(addition, 1.0)).values())


@pytest.fixture(scope="module")
def ratios(tmp_path_factory):
    """By seed. Under the last two, old nodes on slow links hold back the recovery of much larger new ones."""
    seeds = (*range(45), 71, 104)
    return {seed: np.divide(*bounded_and_predicted(seed, tmp_path_factory.mktemp("old"))) for seed in seeds}


def test_the_bound_is_under_what_predict_finds(ratios):
    assert max(ratios.values()) <= 1


def test_among_hosts_the_bound_is_close_enough_to_spare_work(ratios):
    assert np.median([each for seed, each in ratios.items() if seed % 3]) > 0.5
