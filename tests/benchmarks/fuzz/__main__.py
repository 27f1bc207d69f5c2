"""Fuzzes a reader under a memory cap: python -m tests.benchmarks.fuzz record --cpu-seconds 600"""

import argparse
import faulthandler
import resource
import sys
import time
from pathlib import Path

from tests.benchmarks.fuzz.campaign import Campaign
from tests.benchmarks.fuzz.readers import READERS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--cpu-seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--megabytes", type=int, default=512, help="the cap on address space")
    parser.add_argument("--findings", type=Path, default=Path("build", "fuzz"))
    options = parser.parse_args()
    faulthandler.enable()
    campaign = Campaign(READERS[options.reader](), options.seed, options.findings)
    resource.setrlimit(resource.RLIMIT_AS, (options.megabytes << 20,) * 2)
    started = time.process_time()
    while time.process_time() - started < options.cpu_seconds:
        campaign.try_one()
    for name, total in campaign.totals.items():
        print(
            f"{name}: {total.total()} inputs, {total['accepted']} accepted,"
            f" {total['refused']} refused, {total['findings']} findings"
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"{time.process_time() - started:.0f} s of processor time, {peak} MB at most")
    for name in campaign.findings:
        print(f"{options.findings / name}.input")
    return int(bool(campaign.findings))


if __name__ == "__main__":
    sys.exit(main())
