"""What S3 asks of a cluster: gateways, the bucket index, and the space and writes of one object."""

from typing import Any

from sizing.capacity import drive_writes_per_object, rgw_chunk_bytes
from sizing.capacity.floors import buckets_needed
from sizing.capacity.padding import raw_per_user_byte
from sizing.performance import predict_workloads
from sizing.performance.demands.operations import INDEX_REPLICAS
from sizing.planning import Assessment
from sizing.planning.pools import key_bytes
from sizing.spec.cluster import Pool, Workload
from sizing.spec.protection import Protection
from sizing.spec.units import display
from sizing.spec.units.quantities import KIB
from sizing.views import blocks, chart, theme, words
from sizing.views.blocks import NOTHING, Block, Group, Table, Text
from sizing.views.chart import Chart
from sizing.views.constraints import busy_shares
from sizing.views.decorators import view

_SIZES_BYTES = [4 * KIB * 4**step for step in range(8)]


def _s3(design: Assessment) -> list[Workload]:
    return [each for each in design.cluster.workloads if each.interface == "s3"]


def _gateways(design: Assessment) -> str:
    cluster, served = design.cluster, dict[Any, list[str]]()
    for workload in _s3(design):
        served.setdefault(cluster.gateways_of(cluster.pool_of(workload)), []).append(f"'{workload.name}'")
    if None in served:
        return "The cluster names no gateways, so typical ones are assumed."
    ways = []
    for gateways, names in served.items():
        where = "each OSD node" + " that holds its data" * (len(cluster.nodes) > 1)
        how = f"{display.plural(gateways.per_node or 1, 'gateway')} on {where}"
        if gateways.count:
            how = display.plural(gateways.count, "dedicated gateway host")
            how += f", each on {gateways.network.public}" if gateways.network else ""
        ways.append(how + f" for {words.listed(names)}" * (len(served) > 1))
    return f"S3 runs through {'; and '.join(ways)}."


def _index_bytes(design: Assessment, workload: Workload) -> float:
    """Raw, with the replicas that its pool has."""
    pool = design.cluster.helper_of(design.cluster.pool_of(workload), "index")
    return key_bytes("index", workload, workload.objects or 0) * (pool.protection.width if pool else INDEX_REPLICAS)


@view
def answer(design: Assessment) -> Block:
    if not (workloads := _s3(design)):
        return blocks.answer("No workload uses S3, so the cluster needs no gateways and no bucket index.")
    shares = busy_shares(design.degraded or design.healthy)
    busy = [
        f"the {words.resource(name)} is {words.percent(share)} busy"
        for name, share in shares.items()
        if "gateway" in name
    ]
    indexed = sum(each.objects or 0 for each in workloads if each.index != "none")
    space = display.format_bytes(sum(_index_bytes(design, each) for each in workloads), 2)
    return blocks.answer(
        _gateways(design),
        f"{f'With {design.down}' if design.degraded else 'At this load'}, {words.listed(busy)}." if busy else "",
        f"The bucket index of {display.format_count(indexed)} objects takes {space} raw." if indexed else "",
    )


def _raw_ratio(design: Assessment, pool: Pool, **changes: object) -> float:
    hdd_share = design.capacity.pool(pool.name).layout.hdd_share
    return float(raw_per_user_byte(pool.model_copy(update=changes), design.cluster.ceph, hdd_share, compressed=False))


@view
def table(design: Assessment) -> Block:
    """What one object of each S3 workload costs."""
    chunk_bytes, rows = rgw_chunk_bytes(design.cluster.ceph), []
    for workload in _s3(design):
        pool, objects = design.cluster.pool_of(workload), workload.objects
        size_bytes = pool.object_size_bytes or workload.io_size_bytes
        rows.append(
            [
                f"{workload.name} ({pool.protection})",
                size_bytes,
                objects,
                _raw_ratio(design, pool, object_size_bytes=size_bytes),
                float(drive_writes_per_object(size_bytes, pool.protection, chunk_bytes)),
                float(buckets_needed(objects)) if objects and workload.index != "none" else None,
            ]
        )
    columns = {
        "Workload": None,
        "Object size": lambda size: min(display.format_io_size(size), display.format_bytes(size), key=len),
        "Objects": display.format_count,
        "Raw bytes per byte": display.format_number,
        "Drive writes per PUT": words.whole,
        "Buckets, at least": words.whole,
    }
    note = f"A gateway cuts objects into chunks of {display.format_io_size(chunk_bytes)}. Index updates come on top."
    return Table("Objects", columns, rows, note) if rows else NOTHING


def _size_axis() -> chart.Json:
    ticks = {"tickvals": _SIZES_BYTES, "ticktext": list(map(display.format_io_size, _SIZES_BYTES))}
    return {"title": {"text": "Object size (log scale)"}, "type": "log"} | ticks


@view
def padding(design: Assessment) -> Block:
    """The raw space of an object against its size, for the protections in use and the usual ones."""
    if not (workloads := _s3(design)):
        return NOTHING
    pool = design.cluster.pool_of(workloads[0])
    used = [design.cluster.pool_of(each).protection for each in workloads]
    data = []
    for at, scheme in enumerate(list(dict.fromkeys([*used, *map(Protection.parse, ("3x", "4+2", "8+3"))]))[:4]):
        ratios = [_raw_ratio(design, pool, protection=scheme, object_size_bytes=size) for size in _SIZES_BYTES]
        name = f"{scheme}, in use" if scheme in used else str(scheme)
        data.append(chart.line(name, _SIZES_BYTES, ratios, chart.colour(at), theme.DASHES[at], mode="lines+markers"))
    yaxis = chart.axis("Raw bytes per byte stored")
    return Chart("Small objects lose the saving of erasure coding", data, xaxis=_size_axis(), yaxis=yaxis)


@view
def speed_by_size(design: Assessment) -> Block:
    """The ceiling of GETs and of PUTs against the object size, on the first S3 workload's pool."""
    if not (workloads := _s3(design)):
        return NOTHING
    first, data = workloads[0], []
    for at, (name, reads) in enumerate((("GET", 1.0), ("PUT", 0.0))):
        swept = tuple(
            first.model_copy(update={"io_size": size, "reads": reads, "in_flight": None}) for size in _SIZES_BYTES
        )
        cluster = design.cluster.model_copy(update={"workloads": swept})
        forecasts = predict_workloads(cluster, design.calibration, allowance=design.allowance)
        hover = [
            f"{display.format_count(f.iops.mid, 2)} a second, set by {words.resource(f.bottleneck)}" for f in forecasts
        ]
        rates = [each.bytes_per_s.mid / 1e6 for each in forecasts]
        look = chart.colour(at), theme.DASHES[at]
        data.append(chart.line(name, _SIZES_BYTES, rates, *look, mode="lines+markers", hovertext=hover))
    yaxis = chart.log_axis("Throughput (MB/s, log scale)", [rate for each in data for rate in each["y"]])
    return Group(
        Chart(
            f"The most that the pool of '{first.name}' delivers, by object size", data, xaxis=_size_axis(), yaxis=yaxis
        ),
        Text("One size and one direction at a time, on the healthy cluster.", "note"),
    )
