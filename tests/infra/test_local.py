"""The local provider's life: without root, after a crash, under a CPU quota, and rebuilt for another OSD count."""

import multiprocessing
import os
import pwd
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
import yaml

from infra import local, programs, providers, shell
from infra.errors import LabError
from infra.local import cgroups, network, processes, releases
from infra.local.layout import Layout, prefix
from sizing.evidence import load
from sizing.performance import predict_workloads
from sizing.spec import files
from sizing.spec.errors import InputError
from sizing.spec.lab import Lab
from tests.labs import CEPHFS_ROUND_TRIP, HEAD, Agreeable, local_lab, need

NODE = {"name": "node", "roles": "osd", "drives": {"size": "4 GiB"}}


def lab_of(node=NODE, **keys):
    return files.validate(Lab, {"hosts": [HEAD, node], **keys})


def _live_without_root():
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.setgroups([])
        os.setgid(nobody.pw_gid)
        os.setuid(nobody.pw_uid)
    os.chdir("/")
    tempfile.tempdir = "/tmp"
    with local_lab([HEAD, NODE]) as lab:
        lab.ceph("osd", "pool", "create", "mine", 1)
        lab.run("rados", "--pool", "mine", "put", "word", "-", stdin="hello")
        assert lab.run("rados", "--pool", "mine", "get", "word", "-") == "hello"
        assert "--name" in processes.tagged(prefix(lab.folder))[0][0].cmdline()
        assert shell.run(
            lab.inventory.admin, ["ceph", "--keyring=/dev/null", "--connect-timeout=20", "fsid"], check=False
        ).status
    assert not processes.tagged(prefix(lab.folder)) and not lab.folder.exists()


@pytest.mark.ceph
def test_a_lab_needs_no_root_and_refuses_a_client_without_a_key():
    need(*local.PROGRAMS)
    lab_of()  # Loads what the child may have no right to read.
    child = multiprocessing.get_context("fork").Process(target=_live_without_root)
    child.start()
    child.join()
    assert child.exitcode == 0


@pytest.mark.ceph
def test_down_leaves_nothing_after_up_was_killed(tmp_path):
    need(*local.PROGRAMS, root=True)
    lab = lab_of(NODE | {"cpus": 1, "network": {"public": "1 Gb/s"}}, local={"namespaces": True})
    (tmp_path / "lab.yml").write_text(files.to_yaml(lab))
    cephlab, name = [sys.executable, "-c", "from harness.cli import main; main()"], prefix(tmp_path / "labs/lab")

    def traces():
        return [
            bool(found)
            for found in (
                processes.tagged(name),
                list(network.NAMESPACES.glob(f"{name}*")),
                list(cgroups.hierarchy().glob(f"{name}*")),
            )
        ]

    with subprocess.Popen([*cephlab, "up", "lab.yml"], cwd=tmp_path) as up:
        while "mgr.head" not in processes.running(name) and up.poll() is None:
            time.sleep(0.2)
        up.kill()
    left = traces()
    subprocess.run([*cephlab, "down"], cwd=tmp_path, check=True)
    assert (left, traces()) == ([True] * 3, [False] * 3)
    assert not list((tmp_path / "labs").iterdir())


@pytest.mark.ceph
def test_metadata_servers_serve_a_file_system_and_stand_by_on_the_release_that_is_asked_for():
    """Under `make test-tentacle` the fetched programs are taken off PATH, so that the lab file alone finds them."""
    need(*local.PROGRAMS, "ceph-mds")
    major = int(releases.version().partition(".")[0])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", os.pathsep.join(p for p in os.get_exec_path() if Path(p) != releases.fetched("tentacle")))
        with local_lab([HEAD, NODE, {"name": "files", "count": 2, "roles": "mds"}], ceph=major) as lab:
            assert (lab.major, len(lab.ceph("fs", "dump")["standbys"])) == (major, 2)
            for pool in ("metadata", "data"):
                lab.ceph("osd", "pool", "create", pool, 1)
            lab.run("ceph", "fs", "new", "home", "metadata", "data")
            assert lab.python(CEPHFS_ROUND_TRIP) == "dear\n"
            providers.up(lab.inventory.lab, lab.folder, Agreeable())
            assert set(providers.status(lab.folder).values()) == {"running"}


def test_a_metadata_servers_name_cannot_start_with_a_digit():
    with pytest.raises(InputError, match=r"hosts\[1\].name: Ceph takes no metadata server whose name"):
        lab_of(NODE | {"name": "1st", "roles": ["osd", "mds"]})


@pytest.fixture(scope="module")
def capped():
    with local_lab([HEAD, NODE | {"cpus": 0.5, "network": {"public": "20 Mb/s"}}], local={"namespaces": True}) as lab:
        yield lab


@pytest.mark.ceph
def test_a_cpu_quota_holds(capped):
    spin = "import time\nwhile time.process_time() < 1: pass"
    began = time.monotonic()
    shell.run(capped.inventory.hosts[1], ["python3", "-c", spin], timeout_s=300)
    assert time.monotonic() - began > 1.7  # A busy machine can only make it longer.


@pytest.mark.ceph
def test_a_second_up_starts_only_what_has_stopped(capped):
    def pids():
        return {tags[processes.DAEMON_TAG]: process.pid for process, tags in processes.tagged(prefix(capped.folder))}

    before, node, epoch = pids(), capped.inventory.hosts[1], capped.ceph("osd", "dump")["epoch"]
    shell.run(node, node.stop_osds)
    assert providers.status(capped.folder) == {"head": "running", "node": "stopped: osd.0"}
    providers.up(capped.inventory.lab, capped.folder, Agreeable())
    assert [name for name, pid in pids().items() if pid != before[name]] == ["osd.0"]
    (osd,) = capped.ceph("osd", "dump")["osds"]
    assert osd["up"] and osd["up_from"] > epoch


@pytest.mark.ceph
def test_a_capped_link_gives_what_the_model_predicts_on_a_lab_rebuilt_with_two_osds_a_drive(capped, tmp_path):
    pool = {"protection": "1x", "pg_num": 4, "osds_per_drive": 2}
    steps = [
        {"name": "links", "tool": "network", "queue_depth": 2, "duration": "12 s"},
        {"name": "objects", "tool": "rados", "io_size": "1 MiB", "queue_depth": 8, **pool},
    ]
    osds = []
    archive = capped.measure(steps, tmp_path, duration="4 s", progress=lambda *_: osds.append(capped.ceph("osd", "ls")))
    assert not archive.failed
    assert (osds[-1], capped.ceph("osd", "ls")) == ([0, 1], [0])
    *links, objects = load(tmp_path / "evidence.yml").runs
    payload = 20e6 / 8 * 1448 / 1514  # TCP with timestamps in an Ethernet frame.
    assert [run.measurement.bytes_per_s for run in links] == pytest.approx([payload] * 2, rel=0.1)
    ratio = predict_workloads(objects.cluster)[0].bytes_per_s.mid / objects.measurement.bytes_per_s
    assert 1 / 1.1 <= ratio <= 1.1


def test_labs_in_two_folders_share_no_address_and_no_name():
    one, other = (Layout(lab_of(), Path(folder)) for folder in ("/one", "/other"))
    assert one.fsid != other.fsid and one.prefix != other.prefix
    assert not {host.public_address for _, host in one.hosts} & {host.public_address for _, host in other.hosts}


def test_a_drives_osds_share_its_size():
    node = NODE | {"drives": [{"size": "6 GiB", "osds": 2, "media": "nvme"}, {"size": "5 GiB", "media": "hdd"}]}
    osds = Layout(lab_of(node), Path("/lab")).of_kind("osd")
    assert [(osd.options["bluestore_block_size"] / 2**30, osd.device_class) for osd in osds] == [
        (3, "nvme"),
        (3, "nvme"),
        (5, "hdd"),
    ]


def test_a_quota_under_cgroup_v2(tmp_path, monkeypatch):
    (tmp_path / "cgroup.controllers").write_text("cpu")
    monkeypatch.setattr(cgroups, "MOUNT", tmp_path)
    cgroups.limit(cgroups.hierarchy() / "host", 1.5)
    assert (tmp_path / "host/cpu.max").read_text() == "150000 100000"
    assert (tmp_path / "cgroup.subtree_control").read_text() == "+cpu"


def test_a_quota_in_a_container_is_a_threaded_group_and_the_root_is_restored(tmp_path, monkeypatch):
    """The files stand as the kernel leaves them once a root with processes of its own has the cpu controller."""
    for name, text in {"controllers": "cpu", "type": "domain threaded\n"}.items():
        (tmp_path / f"cgroup.{name}").write_text(text)
    files.write_atomic(tmp_path / "lab-host/cgroup.type", "domain invalid\n")
    monkeypatch.setattr(cgroups, "MOUNT", tmp_path)
    cgroups.limit(tmp_path / "lab-host", 1)
    assert (tmp_path / "lab-host/cgroup.type").read_text() == "threaded"
    for file in (tmp_path / "lab-host").iterdir():
        file.unlink()
    cgroups.remove("lab")
    assert (tmp_path / "cgroup.subtree_control").read_text() == "-cpu"


def test_a_quota_that_no_process_can_join_is_explained(tmp_path, monkeypatch):
    (tmp_path / "cpu/host/cgroup.procs").mkdir(parents=True)
    monkeypatch.setattr(cgroups, "MOUNT", tmp_path)
    with pytest.raises(LabError, match="no process can join the CPU quota .* Remove 'cpus'"):
        cgroups.limit(tmp_path / "cpu/host", 1)


@pytest.mark.parametrize(
    ("node", "message"),
    [
        (NODE | {"network": {"public": "1 Gb/s"}}, "namespaces: true"),
        (NODE | {"drives": {"devices": "/dev/absent"}}, "keeps its OSDs in files"),
        (NODE | {"drives": {"size": "2 GiB", "osds": 4}}, "1 GiB or more"),
    ],
)
def test_a_lab_that_is_refused_leaves_no_folder(tmp_path, node, message):
    with pytest.raises(InputError, match=message):
        providers.up(lab_of(node), tmp_path / "lab", Agreeable())
    assert not list(tmp_path.iterdir())


def test_a_folder_of_other_files_is_neither_used_nor_removed(tmp_path):
    (tmp_path / "notes.yml").write_text(yaml.safe_dump({"keep": True}))
    with pytest.raises(InputError, match="holds other files"):
        providers.up(lab_of(), tmp_path, Agreeable())
    with pytest.raises(InputError, match="no lab is up"):
        providers.down(tmp_path, Agreeable())
    assert [path.name for path in tmp_path.iterdir()] == ["notes.yml"]


def test_two_commands_cannot_use_one_lab(tmp_path):
    with providers.locked(tmp_path), pytest.raises(LabError, match="another cephlab"), providers.locked(tmp_path):
        pass


def test_a_missing_program_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(programs.PACKAGES, "no-such-tool", "its-package")
    with pytest.raises(LabError, match="lacks no-such-tool.*apt-get install its-package$"):
        programs.require(shell.HERE, ["sh", "no-such-tool"])
