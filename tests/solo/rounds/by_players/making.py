"""Makes rounds as the editor's form does, or directly for tests that only need one."""

import re
from dataclasses import replace

from games.coach.rounds.proposals import SEARCHES, Findings
from games.realtime.work import queue
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from games.solo.models import PlayerRound
from games.solo.models.player_rounds import new_token
from games.solo.rounds.by_players import writer
from tests.realtime.working import do_job

BOARD = ". . . .\n. . . .\n. . . .\n16 16 32 ."
TERMS = Terms(4, Goal(GoalKind.TILE, 64), 6, 2, 4, opening=(*[0] * 12, 16, 16, 32, 0))
SOLUTION = "ll"
SEED = "made"


def published(maker, name="Two steps", **fields):
    fields = PlayerRound.fields_for(TERMS) | {"seed": SEED, "solution": SOLUTION} | fields
    return PlayerRound.objects.create(maker=maker, name=name, **fields)


def drafted(maker, name="Next week"):
    """A draft whose proposal is waiting."""
    fields = PlayerRound.fields_for(replace(TERMS, limit=0, two_stars=0, three_stars=0))
    draft = writer.save_draft(maker, new_token(), fields | {"name": name, "seed": SEED})
    writer.ask_for_proposal(draft)
    return draft


def proved(draft):
    """Finish a draft's proposal with no search."""
    draft.proposal.finish(searches_done=len(SEARCHES), stored_findings=Findings(SOLUTION).dump())
    return draft


def do_jobs():
    while job := queue.claim_next():
        do_job(job)


class Editor:
    """The editor in one tab."""

    def __init__(self, client, path="/rounds/new/"):
        self.client = client
        self.action = re.search(
            r'round-editor" method="post" action="([^"]+)', client.get(path).text
        )[1]
        self.fields = {"side": 4, "opening": BOARD, "goal_kind": "tile", "goal_tile": 64}

    def press(self, button, **typed):
        self.fields |= typed
        return self.client.post(self.action, self.fields | {"do": button}, follow=True)

    def check(self, **typed):
        """The editor's page once the prover has finished."""
        self.press("check", **typed)
        do_jobs()
        return self.client.get(self.action)
