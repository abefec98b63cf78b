"""Plans and lab files as they are read, swept and scaled, and the commands' answers to bad input."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.plans import adapt, sweep
from harness.run import pools
from sizing.spec import files
from sizing.spec.errors import InputError
from sizing.spec.lab import Lab
from sizing.spec.lab.plan import Plan, Profile
from sizing.spec.protection import Protection


def shipped(kind):
    return sorted(files.shipped("data", kind).glob("*.yml"))


def plan_of(**step):
    return files.validate(Plan, {"repeats": 2, "steps": [{"name": "s", "tool": "rbd", **step}]})


def cephlab(folder, *words):
    command = [sys.executable, "-c", "from harness.cli import main; main()", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_sweep_changes_the_pool_least_often():
    tasks = adapt.schedule(plan_of(protection=["3x", "4+2"], queue_depth=[1, 8]), None).tasks
    order = [(str(task.case.protection), task.case.queue_depth, task.repeat) for task in tasks]
    assert order == [(pool, depth, repeat) for pool in ("3x", "4+2") for depth in (1, 8) for repeat in (1, 2)]


def test_each_repeat_of_a_fill_runs_all_its_stages():
    tasks = adapt.schedule(plan_of(tool="s3_fill", objects="1k", stages=3), None).tasks
    assert [task.case.objects for task in tasks] == [334, 667, 1000] * 2


def together(**second):
    both = {"together": "day", "failure": ["none", "host_down"]}
    steps = [{"name": "a", "tool": "rbd", **both}, {"name": "alone", "tool": "rados"}]
    return files.validate(Plan, {"repeats": 2, "steps": [*steps, {"name": "b", "tool": "s3", **both, **second}]})


def test_steps_that_run_together_share_each_turn_and_its_time():
    schedule = adapt.schedule(together(), None)
    turns = [[(task.step.name, task.case.failure) for task in turn] for turn in sweep.turns(schedule.tasks)]
    healthy, down = ([("a", failure), ("b", failure)] for failure in ("none", "host_down"))
    assert turns == [healthy, healthy, down, down, [("alone", "none")], [("alone", "none")]]
    assert schedule.seconds == 6 * 63 and len({task.id for task in schedule.tasks}) == 10


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"queue_depth": [1, 2]}, "one load each"),
        ({"duration": "5 s"}, "together with 'a', so both need the same 'duration'"),
        ({"tool": "rados", "rate": 5}, "no use for this key"),
        ({"tool": "cephfs_metadata", "operation": "stat", "pass": {"throughput": "1 MB/s"}}, "move no data"),
    ],
)
def test_steps_that_cannot_run_together_are_refused(second, message):
    with pytest.raises(InputError, match=message):
        together(**second)


def test_a_dry_run_needs_no_lab_and_adds_up_the_papers_method(tmp_path):
    result = json.loads(cephlab(tmp_path, "run", "micron-7450", "--dry-run", "--json").stdout)
    points = 3 * (7 + 5) * 3  # Three pools; seven counts of writers and five depths of reading; three repeats.
    assert len(result["points"]) == points
    assert result["duration_s"] == pytest.approx(points * 600, rel=0.01)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("path", shipped("plans"), ids=lambda path: path.stem)
@pytest.mark.parametrize("factor", [1, 0.3, 0.001])
def test_a_scaled_plan_is_a_valid_plan_and_no_longer(path, factor):
    plan = files.load(Plan, path)
    whole, small = adapt.schedule(plan, None), adapt.schedule(plan, None, factor)
    assert files.validate(Plan, small.plan.to_dict()) == small.plan
    assert small.seconds <= whole.seconds and (factor < 1 or small.seconds == whole.seconds)
    assert {task.case.curve for task in small.tasks} == {task.case.curve for task in whole.tasks}


def test_scaling_keeps_a_sweep_over_clients_a_curve():
    step = adapt.scaled(plan_of(clients=[10, 50, 70, 100], data="75 GB", duration="10 min"), 0.01).steps[0]
    assert (step.clients, step.duration_s, step.data_bytes // 10**6) == ((1, 2, 3), 6, 749)


@given(st.sampled_from(["2x", "3x", "4+2", "8+3", "2+1"]).map(Protection.parse), st.integers(1, 12))
def test_a_narrowed_protection_is_valid_and_fits(protection, osds):
    narrow = adapt.narrowed(protection, osds)
    assert Protection.parse(str(narrow)).width == min(protection.width, osds)
    assert narrow.erasure == (protection.erasure and osds >= 3)


@pytest.mark.parametrize(("osds", "width", "present", "pg_num"), [(80, 2, 0, 2048), (6, 6, 150, 64), (30, 3, 230, 128)])
def test_the_default_pg_count(osds, width, present, pg_num):
    assert adapt.pg_num_for(osds, width, present) == pg_num


@pytest.mark.parametrize(
    ("flash_hosts", "placed"),
    [
        ({"nvme": range(3)}, ("nvme", 64)),
        ({"nvme": range(2)}, ("hdd_homes", 512)),
        ({"nvme_apart": range(600, 610), "nvme_homes": range(3)}, ("nvme_homes", 64)),
    ],
)
def test_the_metadata_of_a_file_system_on_hdds_goes_to_flash_that_can_hold_three_copies(flash_hosts, placed):
    hosts = {"hdd_homes": range(500), "hdd_archive": range(500, 600), **flash_hosts}
    osds = [
        SimpleNamespace(device_class=name, media=name.split("_")[0], host=n, pgs=100)
        for name in hosts
        for n in hosts[name]
    ]
    facts = SimpleNamespace(
        root="default",
        state=SimpleNamespace(osds=dict(enumerate(osds)), under=lambda _: [{"host": osd.host} for osd in osds]),
        osd_ids=lambda wanted: [n for n, osd in enumerate(osds) if osd.device_class == wanted],
        domains=lambda kind, wanted: len(hosts[wanted]),
    )
    plan = plan_of(tool="cephfs", protection="8+3", pg_num=4096, device_class="hdd_homes", failure_domain="host")
    metadata = pools.metadata_case(facts, adapt.schedule(plan, None).tasks[0].case)
    assert (str(metadata.protection), metadata.device_class, metadata.pg_num) == ("3x", *placed)


def test_the_default_pg_count_leaves_room_for_helper_pools():
    assert adapt.pg_num_for(4, 4, 176) == 32  # 64 would make 176 + 64 + 2 x 8 x 3 / 4 = 252 on each OSD.


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"tool": "rados", "reads": "70%"}, "either writes or reads"),
        ({"tool": "rados", "pass": {"latency": {"p99": "5 ms"}}}, "does not report this latency"),
        ({"index": "indexless"}, "index: the tool 'rbd' has no use"),
        ({"queue_dept": 4}, "Did you mean 'queue_depth'"),
        ({"queue_depth": [4, 4]}, "listed twice"),
        ({"io_size": "4 KB"}, "multiples of 512"),
        ({"tool": "s3_fill"}, "how many objects"),
        ({"pass": {}}, "give 'iops'"),
        ({"settings": {"auth client required": "none"}}, "never changes authentication"),
        ({"settings": {"osd_pool_default_min_size": 1}}, "or min_size"),
        ({"clients": list(range(1, 200)), "queue_depth": list(range(1, 200))}, "past the limit"),
    ],
)
def test_a_wrong_step_is_explained(step, message):
    with pytest.raises(InputError, match=message):
        plan_of(**step)


@pytest.mark.parametrize(
    ("host", "message"),
    [
        ({"name": "../x"}, "cannot name a host"),
        ({"ssh": "-oProxyCommand=x"}, "not an SSH destination"),
        ({"roles": ["mon", "mgr", "client"]}, "drives but no OSDs"),
        ({"roles": ["mon", "osd", "client"]}, "no host has the role 'mgr'"),
        ({"drives": {"size": "1 GB"}}, "1 GiB or more"),
    ],
)
def test_a_wrong_lab_is_explained(host, message):
    with pytest.raises(InputError, match=message):
        files.validate(Lab, {"hosts": [{"name": "a", "roles": ["mon", "mgr", "osd", "client"], "drives": {}} | host]})


def test_shipped_labs_and_profiles_are_named_as_their_files():
    paths = [(Lab, path) for path in shipped("labs")] + [(Profile, path) for path in shipped("profiles")]
    assert [files.load(model, path).name for model, path in paths] == [path.stem for _, path in paths]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["up", "smal"], "Did you mean 'small'"),
        (["run", "quick"], "no lab is up"),
        (["run", "quick", "--scale", "5"], "out of range"),
    ],
)
def test_bad_input_ends_with_status_2_and_makes_nothing(tmp_path, words, message):
    done = cephlab(tmp_path, *words)
    assert (done.returncode, message in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
