"""Keeps a process's clock a fixed time from the real one. See tests/support/dates.py."""

import os
import time

import time_machine


def start():
    """Returns an object whose `stop` brings the real clock back."""
    travel = time_machine.travel(0)
    clock = travel.start()
    time.time()  # The shifted clock starts to run when it is first read.
    # It is set once it runs, or a slow start would leave it behind those of other processes.
    wanted = time_machine.escape_hatch.time.time() + float(os.environ["TESTS_CLOCK_SHIFT"])
    clock.shift(wanted - time.time())
    return travel
