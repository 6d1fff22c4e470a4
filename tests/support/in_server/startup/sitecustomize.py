"""Runs first in each Python process that a test starts. See dates.py and chance.py in support/."""

import sys

import fixed_chance

# time_machine would load pytest, which takes longer than some of these processes run.
sys.modules["pytest"] = None
import shifted_clock  # noqa: E402

del sys.modules["pytest"]

shifted_clock.start()
fixed_chance.install()
