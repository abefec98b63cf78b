# List prices in USD for a US East region. AWS's GB is 2^30 bytes. Storage is per GB and month.
version: 1
provider: AWS
s3:
  service: S3 Standard
  source: Infracost's test data; the tiers from gist.github.com/EverettBerry/a37438006529a55f42da6fdbc44a505c (2022)
  date: "2024"
  storage: [{next: 50 TiB, price: 0.023}, {next: 450 TiB, price: 0.022}, {price: 0.021}]
  per_1000_reads: 0.0004
  per_1000_writes: 0.005
block:
  service: EBS gp3
  source: Infracost's test data. The volume size of 1 TiB is an estimate
  date: "2024"
  storage: {price: 0.08}
  unit: 1 TiB
  included_iops: 3000
  included_throughput: 125 MiB/s
  per_iops: 0.005
  per_mib_per_s: 0.04
file:
  service: EFS Standard
  source: Infracost's test data, which is undated. The date is when it was read
  date: "2026-12"
  storage: {price: 0.30}
  unit: 20 GiB
  included_throughput: 1 MiB/s
  per_mib_per_s: 6
  read_discount: 3  # From the same guide as the ceiling.
  ceiling:
    source: Amazon EFS User Guide, "Amazon EFS performance specifications", for provisioned throughput. Read in 2026-12
    read_iops: 55000
    write_iops: 25000
    read_throughput: 10 GiB/s
    write_throughput: 3.33 GiB/s
egress:
  source: Infracost's test data
  date: "2024"
  tiers: [{next: 10 TiB, price: 0.09}, {next: 40 TiB, price: 0.085}, {next: 100 TiB, price: 0.07}, {price: 0.05}]
