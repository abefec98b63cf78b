from sizing.planning import predict
from sizing.spec.cluster import Cluster

NODE = {"count": 5, "cpu": {"cores": 32}, "network": "25 GbE"}
FLASH = NODE | {"drives": {"count": 4, "media": "nvme", "size": "4 TB"}}
HDDS = NODE | {"drives": {"count": 12, "media": "hdd", "size": "20 TB"}}


def busy_under_a_load_on_the_hdds(flash, colocated):
    keys = {
        "nodes": [flash, HDDS],
        "pools": {"name": "bulk", "protection": "3x", "device_class": "hdd"},
        "workloads": {"name": "a", "pool": "bulk", "iops": 100, "io_size": "4 MiB"},
        "clients": {"colocated": colocated},
    }
    return predict(Cluster.model_validate(keys)).workloads[0].utilisation


def test_clients_load_no_tier_but_the_one_that_keeps_cores_for_them():
    apart, keeping = busy_under_a_load_on_the_hdds(FLASH, False), FLASH | {"reserved": {"cores": 16}}
    assert busy_under_a_load_on_the_hdds(keeping, True) == apart
    assert busy_under_a_load_on_the_hdds(FLASH, True)["cpu"] > apart["cpu"]
