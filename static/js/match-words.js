// The table's sentences come with the page, in the player's language.

/** The sentence with this name in table/script_words.html, with `values` in its gaps. */
export const say = (name, values) => document.getElementById(`say-${name}`).content.textContent.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
