"""The time and memory of one whole `cephsizer` command, Python's start included."""

import json
import os
import subprocess
import sys
import time


def measured(label, arguments, target_s, target_mb):
    """Prints its figures beside the targets. Returns the command's JSON, and whether it missed either."""
    argv = [sys.executable, "-c", "from sizing.cli import main; main()", *arguments, "--json"]
    start = time.perf_counter()
    with subprocess.Popen(argv, stdout=subprocess.PIPE) as child:
        printed = child.stdout.read()
        _, _, usage = os.wait4(child.pid, 0)
    seconds, cpu_s, megabytes = time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    print(
        f"{label}: {seconds:.1f} s (target {target_s}; {cpu_s:.1f} s of CPU), {megabytes:.0f} MB (target {target_mb})"
    )
    return json.loads(printed), seconds > target_s or megabytes > target_mb
