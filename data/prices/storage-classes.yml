# List prices in USD of what could stand in for the services in aws.yml. Storage is per GiB and month unless `per` differs.
version: 1
classes:
  - service: S3 Standard-IA
    kind: s3
    source: &infracost Infracost's test data, which is undated. The date is when it was read
    date: "2026-12"
    storage: {price: 0.0125}
    per_1000_reads: 0.001
    per_1000_writes: 0.01
    per_gib_read: 0.01
    least_duration: 30 days
    least_object: 128 KiB
  - service: S3 Glacier Instant Retrieval
    kind: s3
    source: AWS's prices, second-hand and undated. The date is when they were read
    date: "2026-12"
    storage: {price: 0.004}
    per_1000_reads: 0.01
    per_1000_writes: 0.02
    per_gib_read: 0.03
    least_duration: 90 days
    least_object: 128 KiB
  - service: S3 Glacier Flexible Retrieval
    kind: s3
    source: &glacier Infracost's test data, undated, for standard retrievals; waits and overheads second-hand. The date is when they were read
    date: "2026-12"
    storage: {price: 0.0036}
    per_1000_reads: 0.0304  # The restore, and then the GET.
    per_1000_writes: 0.03
    per_gib_read: 0.01
    least_duration: 90 days
    object_overhead: 32 KiB
    standard_overhead: 8 KiB
    wait: 5 h
  - service: S3 Glacier Deep Archive
    kind: s3
    source: *glacier
    date: "2026-12"
    storage: {price: 0.00099}
    per_1000_reads: 0.1004
    per_1000_writes: 0.05
    per_gib_read: 0.02
    least_duration: 180 days
    object_overhead: 32 KiB
    standard_overhead: 8 KiB
    wait: 12 h
  - service: Backblaze B2
    kind: s3
    source: Backblaze's prices, second-hand. Requests are taken as free, which is an estimate
    date: "2026"
    storage: {price: 6.95, per: 1 TB}
    egress: {source: "Backblaze's prices, second-hand", date: "2026", free_times_stored: 3, tiers: [{price: 0.01, per: 1 GB}]}
  - service: Wasabi
    kind: s3
    source: Wasabi's prices and terms, second-hand
    date: "2026"
    storage: {price: 7.99, per: 1 TB}
    least_duration: 90 days
    egress: {source: "Wasabi's terms, second-hand", date: "2024-07", free_times_stored: 1, tiers: []}
  - service: EBS st1
    kind: block
    source: Infracost's test data. Its speed for each TiB is an estimate
    date: "2024"
    storage: {price: 0.045}
    included_iops: 40
    included_throughput: 40 MiB/s
    on_hdds: true
  - service: EBS io2
    kind: block
    source: Infracost's test data. The lower prices past 32,000 IOPS on one volume are left out
    date: "2024"
    storage: {price: 0.125}
    per_iops: 0.065
  - service: EFS Elastic
    kind: file
    source: AWS's prices, second-hand and undated. The date is when they were read
    date: "2026-12"
    storage: {price: 0.30}
    per_gib_read: 0.03
    per_gib_written: 0.06
    ceiling:
      source: Amazon EFS User Guide, "Amazon EFS performance specifications", for elastic throughput. Read in 2026-12
      read_iops: 2500000
      write_iops: 500000
      read_throughput: 60 GiB/s
      write_throughput: 5 GiB/s
tape:
  name: LTO-9 tape in two copies
  source: >-
    Cartridges and drives at the top of the range in TapeBackup.org's tracker, second-hand. The library, its speed, its
    watts and the S3 software with its disk cache are estimates
  date: "2026-09"
  copies: 2
  per_tb: 6.20
  drive: 13500
  drive_throughput: 300 MB/s
  drive_power: 40 W
  frame: 60000
  frame_capacity: 15 PB
  frame_power: 300 W
  software_per_tb_year: 5
  wait: 5 min
