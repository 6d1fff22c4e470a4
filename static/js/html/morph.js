import { Idiomorph } from "../../vendor/idiomorph-0.8.0/idiomorph.esm.js";

const differs = (old, fresh) => !old.isEqualNode(fresh);

/**
 * Make `old` look like `fresh` without replacing it. An update that arrives between the press and
 * the release of a button then doesn't swallow the click, or take the keyboard's focus.
 */
export function morph(old, fresh) {
  if (differs(old, fresh)) Idiomorph.morph(old, fresh, { callbacks: { beforeNodeMorphed: differs } });
}
