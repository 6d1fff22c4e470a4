// To start sooner, a visitor's page leaves two files until the first move: the styles of results
// and dialogs, and the manifest that lets the site be installed.

const laterStyles = document.getElementById("later-styles");
const laterManifest = document.getElementById("later-manifest");

document.addEventListener("solo:shown", (event) => {
  if (!(/** @type {CustomEvent} */ (event).detail.moves)) return;
  laterStyles?.removeAttribute("disabled");
  if (laterManifest instanceof HTMLLinkElement && !laterManifest.rel)
    laterManifest.rel = "manifest";
});

// If the styles can't be fetched, the next move tries again.
laterStyles?.addEventListener("error", () => laterStyles.setAttribute("disabled", ""));
