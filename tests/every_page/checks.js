// Looks for faults in a page's layout. Each check returns one line for each fault that it finds.

(() => {
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  // Pictures of a board or of cards: their text scales with them, and they may overlap.
  const PICTURES = ".tile, .thumb, .fan, .confetti";
  const MAY_OVERLAP = `${PICTURES}, .face, .gain, .hint-arrow`;
  const OVERLAYS = "dialog, .menu, .result, .lesson-result";
  // Chinese has no spaces, and may break between any two characters.
  const WORD = /[\p{Script=Latin}\d\u00ad]+/gu;
  const SOFT_HYPHEN = "\u00ad";
  const LONGEST_WORD = 19; // The tours' names are longer.

  let visible, textLines; // Measured once for each screen.

  const style = (element) => getComputedStyle(element);
  const box = (element) => element.getBoundingClientRect();
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isClear = (colour) => /^rgba\(.*, 0\)$/.test(colour);
  const isPainted = (element) => !isClear(style(element).backgroundColor);

  function name(element) {
    const tag = (e) => e.localName + (e.id ? `#${e.id}` : "") + (e.classList[0] ? `.${e.classList[0]}` : "");
    const named = element.parentElement.closest("[id], [class]");
    return `${named ? tag(named) : ""} ${tag(element)} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 20)}"`;
  }

  /** What shows, in the open dialog or menu if there is one. */
  function shown(selector) {
    const root = document.querySelector("dialog:modal, :popover-open") ?? document.body;
    const walk = (element) => {
      const { display, clipPath } = style(element);
      if (display === "none" || clipPath === "inset(50%)") return [];
      return [element, ...[...element.children].flatMap(walk)];
    };
    visible ??= walk(root).filter((e) => e.checkVisibility({ visibilityProperty: true }) && box(e).width > 0);
    return visible.filter((element) => element.matches(selector));
  }

  /** A box for each line of text, without the space above and below the letters. */
  function lines() {
    textLines ??= shown("*").flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
        .flatMap((node) => {
          const range = new Range();
          range.selectNodeContents(node);
          return [...range.getClientRects()].filter(({ width }) => width > 1);
        })
        .map(({ left, right, top, bottom, height }) => {
          const line = { element, left, right, top: top + height / 4, bottom: bottom - height / 4 };
          const shortened = ancestors(element).find((e) => style(e).textOverflow === "ellipsis");
          if (shortened) line.right = Math.min(right, box(shortened).right);
          return line;
        })
        .filter(({ left, right }) => right > left),
    );
    return textLines;
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const scrolls = (element) => /auto|scroll/.test(style(element).overflow);
  const floats = (element) => /fixed|sticky/.test(style(element).position);
  const layerOf = (element) => ancestors(element).find((e) => e.matches(OVERLAYS) || floats(e) || scrolls(e));

  function sidewaysScroll() {
    const width = document.documentElement.clientWidth;
    return [document.documentElement, ...shown("dialog, .menu")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => {
        const widest = shown("*").findLast((e) => box(e).right > Math.min(width, box(element).right) + 1);
        return `scrolls sideways, because of ${widest ? name(widest) : "its text"}`;
      });
  }

  /** Text that is cut off, or runs out of the button or panel that holds it. */
  function escapingText() {
    return lines().flatMap((line) => {
      if (line.element.closest(PICTURES)) return [];
      for (const holder of ancestors(line.element)) {
        if (scrolls(holder) || holder === document.documentElement) break;
        if (style(holder).display === "contents") continue;
        const { left, right, top, bottom } = box(holder);
        const isInside = line.left > left - 2 && line.right < right + 2 && line.top > top - 2 && line.bottom < bottom + 2;
        const hasEdge = style(holder).overflow !== "visible" || isPainted(holder);
        if (hasEdge && !isInside && !holder.matches("svg") && !line.element.closest(".gain")) {
          return `${name(line.element)} runs out of ${name(holder).split(' "')[0]}`;
        }
        if (floats(holder)) break;
      }
      return [];
    });
  }

  /** Text that meets other text, a control or a board. */
  function coveredText() {
    const place = (thing) => ({ ...thing, layer: layerOf(thing.element) });
    const texts = lines().filter(({ element }) => !element.closest(MAY_OVERLAP)).map(place);
    const solids = shown(".button, .board, .panel, .stat, .cell")
      .filter((element) => isPainted(element) && !element.closest(MAY_OVERLAP))
      .map((element) => place({ ...box(element).toJSON(), element, isSolid: true }));
    const things = [...texts, ...solids];
    return things.flatMap((one, index) =>
      things
        .slice(index + 1)
        .filter((other) => one.layer === other.layer && one.element !== other.element && overlap(one, other))
        .filter((other) => !(other.isSolid && (other.element.contains(one.element) || one.element.contains(other.element))))
        .map((other) => `${name(one.element)} overlaps ${name(other.element)}`),
    );
  }

  /** A word that is split over two lines with no hyphen. Names and addresses may be, if long. */
  function brokenWords() {
    const linesOf = (node, start, end) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      return new Set([...range.getClientRects()].filter(({ width }) => width > 1).map(({ top }) => top)).size;
    };
    return shown("*")
      .filter((element) => !element.closest(`bdi, ${PICTURES}`))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node.nodeType === Node.TEXT_NODE && linesOf(node, 0, node.length) > 1)
      .filter((node) => !/@|:\/\//.test(node.data))
      .flatMap((node) =>
        [...node.data.matchAll(WORD)]
          .filter(([word]) => word.length <= LONGEST_WORD && !word.includes(SOFT_HYPHEN))
          .filter(({ 0: word, index }) => linesOf(node, index, index + word.length) > 1)
          .map(([word]) => `${name(node.parentElement)} breaks the word "${word}"`),
      );
  }

  function smallText() {
    return lines()
      .filter(({ element }) => !element.closest(PICTURES) && parseFloat(style(element).fontSize) < 11.95)
      .map(({ element }) => `${name(element)} is under 12 px`);
  }

  function isInSentence(link) {
    const block = ancestors(link).find((e) => style(e).display !== "inline");
    return block !== link && [...block.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\w/.test(node.data));
  }

  /** Whether a finger gets 44 px of the control, which a label or a pseudo-element may give. */
  function isLargeEnough(control) {
    // Seven days of 44 px don't fit in a calendar on the narrowest phones.
    const width = control.closest("td") ? Math.min(44, innerWidth / 9) : 44;
    const parts = [control, ...(control.labels ?? [])];
    if (parts.some((part) => box(part).width > width - 0.5 && box(part).height > 43.5)) return true;
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width: w, height: h } = box(control);
    const hits = (dx, dy) => control.contains(document.elementFromPoint(x + w / 2 + dx, y + h / 2 + dy));
    const reach = (dx, dy) => [...Array(45).keys()].findIndex((n) => n === 44 || !hits(dx * (n + 1), dy * (n + 1)));
    return reach(1, 0) + reach(-1, 0) >= 43 && reach(0, 1) + reach(0, -1) >= 43;
  }

  function smallTargets() {
    const faults = shown(`${CONTROLS}, label:has(input)`)
      .filter((control) => !control.closest("[aria-hidden=true]") && !isInSentence(control) && !isLargeEnough(control))
      .map((control) => `${name(control)} is under 44 px`);
    scrollTo(0, 0);
    return faults;
  }

  const hasEdge = (look) =>
    (parseFloat(look.borderBottomWidth) > 0 && !isClear(look.borderBottomColor)) || look.outlineStyle !== "none";

  function edgelessButtons() {
    return shown("button, .button, progress")
      .filter((button) => ![button, ...button.children].some((e) => hasEdge(style(e)) || style(e).forcedColorAdjust === "none"))
      .map((button) => `${name(button)} has no edge`);
  }

  /** What can be seen of an element in forced colours, where most backgrounds are the page's. */
  function appearance(element) {
    const page = style(document.body).backgroundColor.match(/\d+/g).slice(0, 3).join();
    return [element, ...element.querySelectorAll("*")]
      .map(style)
      .map((look) => [
        look.backgroundColor.match(/\d+/g).slice(0, 3).join() === page || isClear(look.backgroundColor) || look.backgroundColor,
        look.outlineStyle === "none" || look.outline,
        look.borderBottomStyle === "none" || look.borderBottom,
        ...["color", "display", "opacity", "fontWeight", "textDecorationLine", "translate"].map((property) => look[property]),
      ])
      .join();
  }

  /** Takes each state away in turn, to see whether that shows. */
  function unmarkedStates() {
    const isUnmarked = (element, turn) => {
      const before = appearance(element);
      turn(false);
      const after = appearance(element);
      turn(true);
      return before === after;
    };
    const byAttribute = ["aria-current", "aria-pressed", "aria-selected", "aria-disabled"].flatMap((state) =>
      shown(`[${state}]:not([${state}=false])`).filter((element) => {
        const value = element.getAttribute(state);
        return isUnmarked(element, (isOn) => (isOn ? element.setAttribute(state, value) : element.removeAttribute(state)));
      }),
    );
    const byInput = shown("label:has(:checked)").filter(
      (label) => style(label.control).opacity === "0" && isUnmarked(label, (isOn) => (label.control.checked = isOn)),
    );
    return [...byAttribute, ...byInput].map((element) => `${name(element)} doesn't show its state`);
  }

  const checks = { sidewaysScroll, escapingText, coveredText, brokenWords, smallText, smallTargets, edgelessButtons, unmarkedStates };
  window.runChecks = (names) => {
    visible = textLines = undefined;
    return names.flatMap((check) => checks[check]());
  };
})();
