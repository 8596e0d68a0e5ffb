"""Runs the tests in this folder, several at a time. Start it through android/run-tests, which builds their host."""

import argparse
import os
import sys
import time
import unittest
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def each_test(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for part in suite:
        if isinstance(part, unittest.TestSuite):
            yield from each_test(part)
        else:
            yield part


def passes(test: unittest.TestCase) -> bool:
    result, start = unittest.TestResult(), time.monotonic()
    test.run(result)
    faults = "".join(f"{part}\n{trace}\n" for part, trace in result.errors + result.failures)
    print(
        f"{'FAIL' if faults else 'ok':4} {time.monotonic() - start:3.0f} s  {test.id()}\n{faults}", end="", flush=True
    )
    return not faults


parser = argparse.ArgumentParser()
parser.add_argument("-k", action="append", default=[], metavar="PATTERN", help="only tests whose names contain it")
loader = unittest.TestLoader()
loader.testNamePatterns = [f"*{pattern}*" for pattern in parser.parse_args().k] or None
tests = each_test(loader.discover(str(Path(__file__).parent)))
# Each test has a phone of its own, and spends part of its time waiting.
with ThreadPoolExecutor((os.cpu_count() or 1) + 1) as pool:
    outcomes = list(pool.map(passes, tests))
print(f"android: {outcomes.count(True)} passed, {outcomes.count(False)} failed")
sys.exit(0 if outcomes and all(outcomes) else 1)
