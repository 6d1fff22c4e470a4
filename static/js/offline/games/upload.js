// The fields with which a game is uploaded. games/solo/offline/upload_form.py reads them.

/**
 * @param {import("./game.js").Game} game
 * @param {number} time
 * @returns {Record<string, string>}
 */
export function uploadFields(game, time) {
  const { now, checkpoints } = game;
  // A round's seed is the server's own, which it knows from the deal.
  const ownTiles = now.goal ? null : game.later;
  const fields = {
    game_id: game.id,
    revision: game.revision,
    player_id: game.player || 0,
    deal: game.deal,
    ticket: game.ticket ?? "",
    run_id: game.runId || 0,
    version: game.version,
    token: game.token,
    kept: checkpoints[0].moves,
    moves: game.moves,
    opening: checkpoints[0].moves ? "" : checkpoints[0].cells,
    seed: ownTiles?.seed ?? "",
    seed_after: ownTiles?.after ?? 0,
    cells: now.cells,
    kept_going: now.keptGoing,
    has_undo: !now.goal && !now.counts,
    is_given_up: game.isGivenUp,
    is_aside: !!game.isAside,
    played_ms: Math.round(game.playedMs),
    started_ago: time - (game.startedAt || time),
    moved_ago: time - (game.movedAt || time),
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, `${value}`]));
}
