"""What the notebooks' parameters mean: a scenario, and simple changes to it."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sizing.performance import load_calibration
from sizing.performance.extrapolation import calibration_for
from sizing.planning import Option, Sizing, load_scenario, size
from sizing.spec import files
from sizing.spec.errors import InputError, suggest
from sizing.spec.need import Need
from sizing.spec.scenario import Scenario
from sizing.spec.units import display
from sizing.views import choice, summary, words
from sizing.views.blocks import NOTHING, Block, Group, Style, Table, Text

_OF_EVERY_WORKLOAD = ("growth", "protection")
_OF_ONE_WORKLOAD = ("capacity", "iops", "throughput", "latency", "reads", "io_size")
_SECTIONS = {"horizon": None, "electricity": "site", "pue": "site", "budget": "limits", "max_nodes": "limits"}
OVERRIDES = (*_OF_EVERY_WORKLOAD, *_OF_ONE_WORKLOAD, *_SECTIONS)
_SUFFIXES = (".yml", ".yaml", ".json")
_SURVIVE_KEY = re.compile(r"(\w+)\s*[:=]\s*([^\s,;]+)")


def _folders() -> list[Path]:
    """The working folder, and the notebook's own, which Jupyter tells its kernel."""
    own = os.environ.get("JPY_SESSION_NAME")
    return [Path(), *([Path(own).parent] if own else [])]


def _find(key: str, name: str | Path, shipped: Mapping[str, Path], exists: Callable[[Path], bool]) -> Path:
    """A file of the user's, with or without its suffix, comes before a shipped one of that name."""
    typed = str(Path(str(name).strip()).expanduser())
    own = (folder / f"{typed}{suffix}" for folder in _folders() for suffix in ("", *_SUFFIXES))
    if found := next(filter(exists, own), None) or shipped.get(typed):
        return found
    if Path(typed).suffix in _SUFFIXES:
        return Path(typed)  # Reading it says why it cannot be read.
    near = [path.stem for folder in _folders() for path in sorted(folder.glob("*")) if path.suffix in _SUFFIXES]
    raise InputError(
        f"{key}: '{name}' is neither a file nor an example. {suggest(Path(typed).stem, [*near, *shipped])}"
    )


def example_path(name: str) -> Path:
    return files.shipped("data", "scenarios", f"{name}.yml")


def scenario_path(name: str | Path) -> Path:
    """A file, or a shipped scenario by its bare name, such as `backup`."""
    examples = {path.stem: path for path in sorted(files.shipped("data", "scenarios").glob("*.yml"))}
    return _find("scenario", name, examples, Path.is_file)


def results_path(name: str | Path) -> Path:
    """A lab archive or an evidence file, or a shipped one by its bare name, such as `capped` or `micron-9200`."""
    shipped = [*files.shipped("data", "lab").glob("*/"), *files.shipped("data", "published").glob("*.yml")]
    return _find("results", name, {path.stem: path for path in sorted(shipped) if path.stem != "errata"}, Path.exists)


def _survive(typed: object) -> dict[str, object]:
    """`3`, `data=3, io=2`, or the keys as in a scenario file."""
    if isinstance(typed, Mapping):
        return dict(typed)
    text = str(typed).strip().strip("{}")
    if _SURVIVE_KEY.search(text) and not _SURVIVE_KEY.sub("", text).strip(" ,;"):
        return dict(_SURVIVE_KEY.findall(text))
    if not text.isdecimal():
        raise InputError(f"parameters: survive: '{typed}' is not understood. Write 3, or 'data=3, io=2, heal=1'")
    return {"data": text}


def open_scenario(name: str | Path, parameters: Mapping[str, Any] | None = None) -> Scenario:
    """A scenario with those of the `OVERRIDES` that `parameters` sets, and its `survive`.

    A notebook passes its `globals()`. The overrides change the workload that `workload` names. Without it, growth and
    protection change every workload, and the other keys of a workload change the first.
    """
    scenario, parameters = load_scenario(scenario_path(name)), parameters or {}
    given = {key: str(parameters[key]) for key in OVERRIDES if parameters.get(key) not in (None, "")}
    names, named = [need.name for need in scenario.workloads], parameters.get("workload")
    if named not in (None, "") and (named := str(named)) not in names:
        raise InputError(f"parameters: workload: the scenario has no '{named}'. {suggest(named, names)}")
    survive = parameters.get("survive")
    if not given and survive in (None, ""):
        return scenario
    keys = scenario.to_dict()
    if survive not in (None, ""):
        keys["survive"] = keys.get("survive", {}) | _survive(survive)
    for position, need in enumerate(scenario.workloads):
        chosen = need.name == (named or names[0])
        own = (*_OF_EVERY_WORKLOAD, *_OF_ONE_WORKLOAD) if chosen else () if named else _OF_EVERY_WORKLOAD
        keys["workloads"][position] = _changed(need, {key: given[key] for key in own if key in given})
    for key, section in _SECTIONS.items():
        if key in given:
            (keys.setdefault(section, {}) if section else keys)[key] = given[key]
    return files.validate(Scenario, keys, "parameters")


def _changed(need: Need, changes: Mapping[str, str]) -> dict[str, Any]:
    """A new rate replaces the old one in either unit, and a new capacity keeps the size of the objects."""
    keys = need.to_dict()
    if changes.keys() & {"iops", "throughput"}:
        keys = {key: value for key, value in keys.items() if key not in ("iops", "throughput")}
        keys |= {"io_size": f"{need.io_size_bytes} B"} if need.ops_per_s else {}
    if "capacity" in changes and keys.pop("objects", None) and need.object_size_bytes:
        keys["object_size"] = f"{need.object_size_bytes} B"
    return keys | dict(changes)


def _file_named(parameters: Mapping[str, Any], key: str) -> str | Path | None:
    """A notebook without this parameter may have a variable of the same name, which is no file."""
    value = parameters.get(key)
    return value if value and isinstance(value, str | Path) else None


@cache
def _scratch() -> TemporaryDirectory[str]:
    """A scenario names its calibration as a file, so one that is fitted here is kept until the kernel stops."""
    return TemporaryDirectory(prefix="cephsizer-")


def _fitted_to(results: str | Path) -> Path | None:
    """A calibration from the runs on real hardware, as `cephsizer calibrate` writes it. None where there are none."""
    from sizing.calibration.measurements import read_observations
    from sizing.calibration.refit import calibrate_own

    real = [each for each in read_observations([results_path(results)], None)[0] if not each.run.setup.virtual]
    if all(each.lower_bound for each in real):
        return None
    path = Path(_scratch().name, "fitted to the results.yml")
    files.write_atomic(path, calibrate_own(real, load_calibration(), real[0].run.source.title).to_yaml())
    return path


def size_scenario(name: str | Path, parameters: Mapping[str, Any] | None = None) -> Sizing:
    """Size what `open_scenario` gives, with the parameter `calibration` or else one that is fitted to `results`."""
    scenario, path = open_scenario(name, parameters), None
    if named := _file_named(parameters or {}, "calibration"):
        path = _find("calibration", named, {}, Path.is_file).resolve()
    elif results := _file_named(parameters or {}, "results"):
        path = _fitted_to(results)
    return size(scenario.model_copy(update={"calibration": str(path)}) if path else scenario)


def _figures(sizing: Sizing) -> dict[str, str]:
    if not sizing.feasible:
        return {"Design": "none meets the scenario"}
    option = sizing.options[0]
    figures = {"Design": option.summary, "Set by": words.binding(option.binding), "TCO": option.money(option.cost.tco)}
    figures |= {"Headroom": words.times(option.headroom)} if option.headroom else {}
    latencies = {each.name: words.ranged(each.mean_latency_s, display.format_duration) for each in option.healthy}
    return figures | {f"Mean latency of '{name}'": text for name, text in latencies.items()}


def _is_calibrated(option: Option) -> bool:
    fits = (calibration_for(option.cluster, pool, option.calibration)[0] for pool in option.cluster.pools)
    return any(fit is option.calibration for fit in fits)


def calibrated(sizing: Sizing, results: str | Path | None = None) -> Block:
    """How far a calibration moved the answer. Nothing where there is neither a calibration nor `results`."""
    if not sizing.scenario.calibration:
        unused = "The results hold no run that loaded real hardware, so they check the formulas and change no answer."
        return Text(unused, "note") if results else NOTHING
    own = sizing.requirements.calibration
    before, after = _figures(size(sizing.asked.scenario.model_copy(update={"calibration": None}))), _figures(sizing)
    rows = [[name, before.get(name), after.get(name)] for name in before | after]
    note = f"The calibration is for nodes of {'; '.join(own.hardware) or 'any kind'}."
    if sizing.feasible and not _is_calibrated(sizing.options[0]):
        note += " The recommended ones differ, and keep the shipped one. Name the measured ones in limits.node_models."
    return Table(f"What '{own.name}' changes", dict.fromkeys(["", "As shipped", "Calibrated"]), rows, note)


def opening(sizing: Sizing) -> Block:
    """The first output of a notebook: the style, and the cluster that the rest is about, or why there is none."""
    about = f"{sizing.scenario.name}: {sizing.options[0].summary}." if sizing.feasible else ""
    return Group(Style(), Text(about, "note") if about else summary.answer(sizing))


def changes_since(name: str | Path, sizing: Sizing) -> Block:
    """What differs from the answer to another scenario, and why."""
    earlier = open_scenario(name)
    if earlier == sizing.scenario:
        return Text("Nothing differs. Set a parameter above, such as growth, or name an earlier scenario.")
    before = size(earlier)
    if not (before.feasible and sizing.feasible):
        return Text(f"No cluster meets the {'present' if before.feasible else 'earlier'} scenario.")
    return choice.changes(before.options[0], sizing.options[0])
