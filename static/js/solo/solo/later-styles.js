// A visitor's page loads the styles of results and dialogs at the first move, to start sooner.

const laterStyles = document.getElementById("later-styles");

document.addEventListener("solo:shown", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.moves) laterStyles?.removeAttribute("disabled");
});

// If they can't be fetched, the next move tries again.
laterStyles?.addEventListener("error", () => laterStyles.setAttribute("disabled", ""));
