"""Phrases that several views share."""

from collections.abc import Callable, Iterable

from sizing.performance import Range
from sizing.planning.describe import describe_binding, describe_resource
from sizing.spec.units import display
from sizing.spec.workload import Load

LARGE_IO_BYTES = 256 * 1024
resource, binding = describe_resource, describe_binding


def listed(items: Iterable[str]) -> str:
    """`a, b and c`."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(fraction: float) -> str:
    """To the whole percent."""
    return "<1%" if 0 < fraction < 0.005 else f"{fraction:,.0%}"


def times(factor: float) -> str:
    return f"{display.format_number(factor, 2)}×"


def whole(count: float) -> str:
    return f"{count:,.0f}"


TOLERANCES = dict.fromkeys(["Data survives", "I/O continues", "Spare to heal onto"], whole)
"""The columns for the three senses of failures to tolerate."""


def ranged(value: Range, spell: Callable[[float], str]) -> str:
    """`2.1 ms (1.4 ms to 5 ms)`, or one figure where the ends are the same."""
    low, mid, high = map(spell, (value.low, value.mid, value.high))
    return mid if low == high else f"{mid} ({low} to {high})"


def is_large(load: Load) -> bool:
    return load.io_size_bytes >= LARGE_IO_BYTES


def rate(load: Load, ops_per_s: float, digits: int = 2) -> str:
    """Large I/O is counted in bytes, and small I/O in operations."""
    if is_large(load):
        return display.format_throughput(ops_per_s * load.io_size_bytes, digits)
    return f"{display.format_count(ops_per_s, digits)} {'requests/s' if load.interface == 's3' else 'IOPS'}"


def rate_unit(load: Load, largest_per_s: float) -> tuple[str, float]:
    """The unit of an axis of rates, and the operations a second in one of it."""
    if is_large(load):
        size = 1e9 if largest_per_s * load.io_size_bytes >= 2e9 else 1e6
        return "GB/s" if size == 1e9 else "MB/s", size / load.io_size_bytes
    noun = "requests/s" if load.interface == "s3" else "IOPS"
    return (f"thousand {noun}", 1e3) if largest_per_s >= 1e4 else (noun, 1)


def when(year: int) -> str:
    """When an order is placed. Year 0 starts today."""
    return f"after {display.plural(year, 'year')}" if year else "now"
