// The editor of a round, on the players' page and in the admin. The form's fields hold the round,
// so the form works without this script too.

import { holdReload } from "../config/site.js";
import { editBoard } from "./round-editor/board.js";
import { field, form } from "./round-editor/fields.js";
import { dropFindings, followFindings, MARKS } from "./round-editor/findings.js";

const PROVED_FIELDS = ["goal_kind", "goal_tile", "goal_count", "seed", "first_tiles"];

const adminEditor = document.getElementById("admin-editor");
let isEdited = false;

function onRoundChanged() {
  isEdited = true;
  dropFindings();
  // A player's marks are proposed again. Those that an admin has typed are theirs to change.
  if (!adminEditor) for (const name of MARKS) field(name).value = "";
}

form.addEventListener("input", ({ target }) => {
  isEdited = true;
  if (PROVED_FIELDS.includes(/** @type {HTMLInputElement} */ (target).name)) onRoundChanged();
});

holdReload(() => isEdited);
editBoard(onRoundChanged);
followFindings();
if (adminEditor) adminEditor.hidden = false;
