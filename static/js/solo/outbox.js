// Gets the moves of solo games to the server. A solo page and outbox-sender.js both build on this.
// site.js loads the sender, so nothing here may import site.js: hashed names can't form a circle.

export * from "./outbox/browser.js";
export * from "./outbox/core.js";
export * from "./outbox/htmx.js";
export { fieldsOf, isMove, isShown, mayBelong } from "./outbox/lines.js";
export * from "./outbox/replies.js";
export * from "./outbox/store.js";
