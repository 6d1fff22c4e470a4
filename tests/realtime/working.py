"""The queue's jobs, done in the test's own process."""

from games.realtime.work import queue
from games.realtime.work.runner import next_search


def do_job(job, meanwhile=None):
    """`meanwhile` is called after each search, before the job sees its result."""
    searches, result = job.work(), None
    while search := next_search(searches, result):
        result = search()
        if meanwhile:
            meanwhile()
    return job


def do_next_job(meanwhile=None):
    return do_job(queue.claim_next(), meanwhile)
