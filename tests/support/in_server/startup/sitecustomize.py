"""Runs first in each Python process that a test starts. See dates.py and chance.py in support/."""

import os
import sys
import time

import fixed_chance

# time_machine would load pytest, which takes longer than some of these processes run.
sys.modules["pytest"] = None
import time_machine  # noqa: E402

del sys.modules["pytest"]

time_machine.travel(time.time() + float(os.environ["TESTS_CLOCK_SHIFT"])).start()
time.time()  # The shifted clock starts to run when it is first read.

fixed_chance.install()
