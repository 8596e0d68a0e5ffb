"""Runs the tests in this folder. Start it through android/run-tests, which builds their host."""

import sys
import unittest
from pathlib import Path

arguments = [sys.argv[0], "discover", "--verbose", "--start-directory", str(Path(__file__).parent), *sys.argv[1:]]
result = unittest.main(module=None, argv=arguments, exit=False).result
# A test with several failing parts counts once.
failed = len({getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors})
print(f"android: {result.testsRun - failed} passed, {failed} failed")
sys.exit(0 if result.testsRun and not failed else 1)
