"""Reviews under real servers."""

import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from games.coach.review import Moment
from games.realtime.work import queue
from games.records.models import Review, ReviewPart
from games.records.models.reviews import dump_moments
from games.solo.models import Run
from tests.coach.in_process import review
from tests.records.replayed import careless_run, long_run
from tests.support.servers import url_of_test_database, wait_until

pytestmark = pytest.mark.django_db(transaction=True)


def reaches(run, **fields):
    return wait_until(lambda: Review.objects.filter(run=run, **fields).first(), seconds=180)


def test_workers_that_claim_at_once_each_get_a_different_review(player):
    queued = [Review.ask_for(long_run(player, 1)).pk for _ in range(3)]
    together = Barrier(8)

    def claim(_):
        together.wait()
        try:
            return queue.claim_next()
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        claimed = [job.pk for job in threads.map(claim, range(8)) if job]
    assert sorted(claimed) == queued


@pytest.mark.sweep
def test_a_review_survives_a_killed_server(site, player):
    run = long_run(player, 1000)
    server = site(DATABASE_URL=url_of_test_database()).start()
    Review.ask_for(run)
    reaches(run, chunks_done__gte=1)
    server.stop(signal.SIGKILL)

    # A finding that no search would make shows that the finished chunks aren't done again.
    planted = Moment(0, tuple(run.cells), "up", "left", 1e9)
    first = ReviewPart.objects.get(start=0)
    first.findings |= dump_moments([planted])
    first.save()
    Review.objects.update(claimed_until=timezone.now())
    server.start()
    done = reaches(run, status=Review.Status.DONE)
    assert done.moments[0] == planted
    assert (done.chunks_done, done.moves_searched) == (4, 1000)


@pytest.mark.sweep
def test_a_run_that_breaks_the_coach_holds_up_no_other(site, player):
    broken, sound = long_run(player, 5), careless_run(player)
    Run.objects.filter(pk=broken.pk).update(moves="?")
    Review.ask_for(broken)
    Review.ask_for(sound)
    with site(DATABASE_URL=url_of_test_database(), TILEDECK_WORKERS="1") as server:
        done = reaches(sound, status=Review.Status.DONE)
        reaches(broken, status=Review.Status.FAILED)
    assert done.moments == review(sound.moves, sound.terms, sound.seed)[1]
    assert f"Review of run {broken.pk} failed." in server.log.read_text()
