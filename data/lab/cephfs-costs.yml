# What files cost a CephFS. `python -m tests.harness.cephfs_costs` measures this again.
#
# Each run has a new local lab: three OSDs in files, and one metadata server with Ceph's default cache limit, which
# holds every inode. One libcephfs client with four threads makes empty files with random names of 20 bytes.
# `empty` is the new file system, and `full` is with the files. For both, the client has left, the journal is
# flushed, and the OSDs are compacted.
#
# metadata_pool     At 3x. `data_*` and `omap_*` are from `ceph df detail`: `stored` is one copy, `used` is raw.
#                   That data is mostly the journal's last object. That omap is RocksDB's estimate of its files after
#                   compression, and empty files of one owner compress better than most. `omap_keys`, `key_bytes`
#                   and `value_bytes` are one copy, as RADOS reads it. `uncompacted_bytes` is all that is `stored`
#                   just before the compaction.
# default_data_pool At 1x. `xattr_bytes` is one object's backtrace and layout, which `ceph df` does not count.
# mds               `cache_bytes` is from `cache status`, the counts from `perf dump`, and `resident_bytes` is its RSS.
# reloaded          The same after a restart, while a client that has examined every file holds a capability on it.
# journal_bytes     What the creates added to the journal, for each file. A flush trims it.
# mds_cpu_s         The server's user and system time for each operation. `create` includes the journal's flush, and
#                   `delete` the purge. `stat` finds the inode in the server's cache, and `stat_uncached` follows
#                   the restart. The lab shares two virtual cores, so these say little of real hardware.
ceph: 20.2.4
measured: 2026-12-29
copies: 3
name_bytes: 20
runs:
- files: 20000
  files_per_directory: 100
  empty:
    metadata_pool:
      objects: 22
      uncompacted_bytes: 16640
      data_stored_bytes: 4214
      data_used_bytes: 98304
      omap_stored_bytes: 5478
      omap_used_bytes: 16434
      omap_keys: 10
      key_bytes: 110
      value_bytes: 5100
    default_data_pool:
      objects: 0
      used_bytes: 0
      xattr_bytes: 0
    mds:
      cache_bytes: 53184
      inodes: 13
      dentries: 10
      directories: 12
      capabilities: 0
      resident_bytes: 40841216
  journal_bytes: 4257
  full:
    metadata_pool:
      objects: 222
      uncompacted_bytes: 15267745
      data_stored_bytes: 1258970
      data_used_bytes: 3858432
      omap_stored_bytes: 2156187
      omap_used_bytes: 6468561
      omap_keys: 20210
      key_bytes: 503998
      value_bytes: 10307100
    default_data_pool:
      objects: 20000
      used_bytes: 0
      xattr_bytes: 158
    mds:
      cache_bytes: 59742040
      inodes: 20213
      dentries: 20210
      directories: 212
      capabilities: 0
      resident_bytes: 321314816
  reloaded:
    cache_bytes: 64918136
    inodes: 20213
    dentries: 20210
    directories: 212
    capabilities: 20201
    resident_bytes: 121753600
  mds_cpu_s:
    create: 0.000364
    stat: 0.000131
    stat_uncached: 0.000124
    delete: 0.000489
- files: 60000
  files_per_directory: 1000
  empty:
    metadata_pool:
      objects: 22
      uncompacted_bytes: 20605
      data_stored_bytes: 4214
      data_used_bytes: 98304
      omap_stored_bytes: 5456
      omap_used_bytes: 16370
      omap_keys: 10
      key_bytes: 110
      value_bytes: 5100
    default_data_pool:
      objects: 0
      used_bytes: 0
      xattr_bytes: 0
    mds:
      cache_bytes: 53184
      inodes: 13
      dentries: 10
      directories: 12
      capabilities: 0
      resident_bytes: 41537536
  journal_bytes: 4015
  full:
    metadata_pool:
      objects: 82
      uncompacted_bytes: 44771753
      data_stored_bytes: 1806621
      data_used_bytes: 5505024
      omap_stored_bytes: 6193308
      omap_used_bytes: 18579925
      omap_keys: 60070
      key_bytes: 1501297
      value_bytes: 30635700
    default_data_pool:
      objects: 60000
      used_bytes: 0
      xattr_bytes: 155
    mds:
      cache_bytes: 176773880
      inodes: 60073
      dentries: 60070
      directories: 72
      capabilities: 0
      resident_bytes: 615895040
  reloaded:
    cache_bytes: 192150776
    inodes: 60073
    dentries: 60070
    directories: 72
    capabilities: 60061
    resident_bytes: 270467072
  mds_cpu_s:
    create: 0.000403
    stat: 0.000178
    stat_uncached: 0.000178
    delete: 0.000552
