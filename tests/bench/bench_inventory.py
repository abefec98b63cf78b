"""20,000 virtual machines, in each form: `python tests/bench/bench_inventory.py [FORM...]`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from commands import measured

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

MACHINES = 20_000
TARGET_S, TARGET_MB = 10, 500
WIDTHS = {"vInfo": 90, "vDisk": 40, "vPartition": 25}  # about those of RVTools 4
LAST_ROW = 1_048_575


def widened(rows, width):
    """The columns that are not read hold words, numbers and nothing, and one in twelve a text of the row's own."""
    fillers = ["False", 1000, "", "normal", "True", 0, "Red Hat Enterprise Linux 9 (64-bit)", "", "gray", 21, "none"]
    spare = range(width - len(rows[0]))
    return [
        row | {f"Other {at}": fillers[at % 12 - 1] if at % 12 else f"{row['VM UUID']}/{at}" for at in spare}
        for row in rows
    ]


def write(form, folder):
    from tests.inventory.exports import estate, write_csv, write_workbook

    tabs = {name: widened(rows, WIDTHS[name]) for name, rows in estate(MACHINES).items()}
    if form == "csv":
        grouped = [
            {k: f"{x:,}".replace(",", ".") if isinstance(x, int) else x for k, x in row.items()}
            for row in tabs["vInfo"]
        ]
        write_csv(folder / "export.csv", grouped, ";", "utf-16")
    elif form == "workbook":
        write_workbook(folder / "export.xlsx", tabs, lambda book, tab: tab.write(LAST_ROW, 0, None, book.add_format()))
    else:
        write_workbook(folder / "export.xlsx", {"vInfo": tabs["vInfo"]}, lambda _, tab: tab.write(LAST_ROW, 89, " "))
    print(sum(row["In Use MiB"] for row in tabs["vInfo"] if row["Template"] == "False") * 2**20)


FORMS = {
    "workbook": "a workbook with vInfo, vDisk and vPartition, which each claim a million rows",
    "stray": "a vInfo tab with a space in its last row",
    "csv": "a German vInfo CSV in UTF-16",
}


def main(forms):
    missed = False
    for form in forms:
        with tempfile.TemporaryDirectory() as folder:
            # A child inherits its parent's peak memory, so another process writes the files.
            used_bytes = int(subprocess.check_output([sys.executable, __file__, "--write", form, folder]))
            label = f"inventory of {MACHINES:,} VMs, {FORMS[form]}"
            found, late = measured(label, ["inventory", folder, "-o", f"{folder}/s.yml"], TARGET_S, TARGET_MB)
        assert found["used_bytes"] == used_bytes
        missed |= late
    return missed


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        write(sys.argv[2], Path(sys.argv[3]))
    else:
        sys.exit(main(sys.argv[1:] or FORMS))
