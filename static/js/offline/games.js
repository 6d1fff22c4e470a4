// The games that a browser holds for offline play: their rules, their storage, and what they have
// earned. Nothing here touches the page.

export * from "./games/earned.js";
export * from "./games/following.js";
export * from "./games/game.js";
export * from "./games/store.js";
export * from "./games/syncing.js";
