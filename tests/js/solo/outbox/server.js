// A model of how games/solo/play/commands.py answers posts, for one player in one endless game.

import { advance, stateOf } from "../../../../static/js/rules/rules.js";

export const SLOT = "/easy/";

/** The real rules, on runs that also carry the letters of their moves as `path`. */
export const rules = {
  stateOf,
  advance(run, direction) {
    const step = advance(run, direction);
    return step && { after: { ...step.after, path: run.path + direction[0] } };
  },
};

export const directionsOf = (letters) =>
  [...letters].map((letter) => ({ l: "left", r: "right", u: "up", d: "down" })[letter]);

const CELLS = [...Array(25).keys()];
const OPENING = CELLS.map((cell) => (cell === 12 ? 2 : 0));

const tileNumber = (number) => ({
  value: number % 7 === 3 ? 4 : 2,
  ranking: CELLS.map((rank) => (7 * rank + 11 * number + 6) % 25),
});

export class Server {
  path = "";
  version = 0;
  lastPost = "";

  /** With `isSaved` false the run is on its ticket. A page knows `lookahead` coming tiles. */
  constructor({ isSaved = true, lookahead = 8 } = {}) {
    Object.assign(this, { isSaved, lookahead });
  }

  /** The run as a page reads it. */
  get run() {
    let run = { cells: OPENING, score: 0, moves: 0, tally: 0, keptGoing: true, path: "" };
    for (const direction of directionsOf(this.path)) {
      run = rules.advance({ ...run, tiles: [tileNumber(run.moves)] }, direction).after;
    }
    const tiles = Array.from({ length: this.lookahead }, (_, n) => tileNumber(run.moves + n));
    const [id, ticket] = this.isSaved ? ["7", ""] : ["", "signed"];
    return { ...run, tiles, id, ticket, player: "1", version: this.version };
  }

  post(fields) {
    const letters = (fields.moves?.split(",") ?? []).map((direction) => direction[0]).join("");
    const applied = this.version - fields.version;
    const isRepeat = fields.token === this.lastPost;
    const addsMoves =
      isRepeat &&
      applied > 0 &&
      applied < letters.length &&
      this.path.endsWith(letters.slice(0, applied));
    const isTaken = !fields.run && this.isSaved;
    if (isTaken || (applied && !addsMoves)) return this.#board(isRepeat ? "" : "moved on");

    this.lastPost = fields.token;
    if (fields.do === "undo") {
      this.path = this.path.slice(0, -1);
      this.version++;
    } else {
      this.play(letters.slice(applied));
    }
    return this.#board("");
  }

  latest({ version }) {
    return Number(version) === this.version ? { notice: "" } : this.#board("moved on");
  }

  play(letters) {
    for (const direction of directionsOf(letters)) {
      if (!rules.advance(this.run, direction)) continue;
      this.path += direction[0];
      this.version++;
      this.isSaved = true;
    }
  }

  #board(notice) {
    return { run: this.run, html: "<partial>", notice };
  }
}
