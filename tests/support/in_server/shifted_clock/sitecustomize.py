"""Shifts the clock of a Python process that a test starts. See tests/support/dates.py."""

import os
import sys
import time

# time_machine would load pytest, which takes longer than some of these processes run.
sys.modules["pytest"] = None
import time_machine  # noqa: E402

del sys.modules["pytest"]

time_machine.travel(time.time() + float(os.environ["TESTS_CLOCK_SHIFT"])).start()
time.time()  # The shifted clock starts to run when it is first read.
