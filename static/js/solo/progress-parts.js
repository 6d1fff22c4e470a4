// The parts of a page that show a player's stars, streak and games.

/**
 * Replace them with the server's, which may have received games since the page was drawn. Returns
 * whether the page has any.
 *
 * @param {(url: string) => Promise<Response>} request site.js's own.
 */
export async function redrawProgressParts(request) {
  const parts = document.querySelectorAll("[data-shows-progress]");
  if (!parts.length) return false;
  const html = await (await request(location.href)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  // A player's page has styles that a visitor's page or a cached one lacks.
  for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
    const isLinked = document.querySelector(`link[href="${link.getAttribute("href")}"]`);
    if (!isLinked) document.head.append(link);
  }
  for (const part of parts) part.replaceWith(page.getElementById(part.id) ?? part);
  return true;
}
