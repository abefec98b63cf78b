"""A year of five-minute samples for 50 pools, in each form: `python tests/bench/bench_history.py [FORM...]`."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from commands import measured

POOLS, STEP_S, SAMPLES = 50, 300, 365 * 288
TARGET_S, TARGET_MB = 20, 1000
TIMES = 1_767_225_600 + STEP_S * np.arange(SAMPLES)


def series():
    """Each pool grows from 100 TB by 30%, under a daily wave of about 1,000 IOPS."""
    random, years = np.random.default_rng(1), np.arange(SAMPLES) / SAMPLES
    for pool in range(POOLS):
        ops = 1000 * (1 + 0.5 * np.sin(2 * np.pi * 365 * years)) * random.uniform(0.9, 1.1, SAMPLES)
        counts = np.cumsum(ops * STEP_S)
        shares = {"rd": 0.7, "wr": 0.3, "rd_bytes": 0.7 * 16384, "wr_bytes": 0.3 * 16384}
        for name, values in {"stored": 1e14 * 1.3**years, **{key: counts * x for key, x in shares.items()}}.items():
            labels = {"__name__": f"ceph_pool_{name}", "pool_id": str(pool), "name": f"pool-{pool}", "job": "ceph"}
            yield labels, values.astype(np.int64)


def write_answers(folder, count):
    parts = np.array_split(np.arange(SAMPLES), count)
    forms = [",".join(f'[{time},"%d"]' for time in TIMES[part].tolist()) for part in parts]
    every = list(series())
    for number, (part, form) in enumerate(zip(parts, forms, strict=True)):
        with open(folder / f"{number}.json", "w") as file:
            file.write('{"status":"success","data":{"resultType":"matrix","result":[')
            for at, (labels, values) in enumerate(every):
                samples = form % tuple(values[part].tolist())
                file.write(f'{"," * bool(at)}{{"metric":{json.dumps(labels)},"values":[{samples}]}}')
            file.write("]}}")


def write_csv(folder):
    labels, columns = zip(*series(), strict=True)
    names = ('"{__name__}{{pool_id=""{pool_id}"", name=""{name}""}}"'.format(**each) for each in labels)
    table = np.column_stack([TIMES * 1000, *columns])
    np.savetxt(folder / "pools.csv", table, "%d", ",", header=",".join(["Time", *names]), comments="")


FORMS = {
    "monthly": lambda folder: write_answers(folder, 12),
    "whole": lambda folder: write_answers(folder, 1),
    "csv": write_csv,
}


def main(forms):
    missed = False
    for form in forms:
        with tempfile.TemporaryDirectory() as folder:
            # A child inherits its parent's peak memory, so another process writes the files.
            subprocess.run([sys.executable, __file__, "--write", form, folder], check=True)
            read_mb = sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6
            arguments = ["history", *Path(folder).iterdir(), "-o", f"{folder}/s.yml", "--chart", f"{folder}/s.html"]
            label = f"history of {POOLS} pools for a year, {form} ({read_mb:.0f} MB)"
            found, late = measured(label, arguments, TARGET_S, TARGET_MB)
        assert [round(pool["growth"]["yearly"]["mid"], 2) for pool in found["pools"]] == [0.3] * POOLS
        missed |= late
    return missed


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        FORMS[sys.argv[2]](Path(sys.argv[3]))
    else:
        sys.exit(main(sys.argv[1:] or FORMS))
