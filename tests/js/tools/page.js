// Just enough of a browser's page for the parts of site.js to run under Node.

let loads = 0;

export function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

/**
 * Load a part afresh, as a new page would. Pages of one tab share a `sessionStorage`.
 * `fire` sends an event to the window, and returns whether the page's own listeners got it.
 */
export async function loadPart(name, { sessionStorage = storage(), fields = [] } = {}) {
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), {
    querySelector: () => ({ getAttribute: () => "old" }),
    querySelectorAll: () => fields,
  });
  const location = { reloads: 0, reload: () => location.reloads++ };
  const globals = {
    document,
    location,
    sessionStorage,
    history: { replaceState() {} },
    addEventListener: window.addEventListener.bind(window),
    dispatchEvent: window.dispatchEvent.bind(window),
    PointerEvent: Event,
    MutationObserver: class {
      observe() {}
    },
  };
  for (const [key, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, key, { value, configurable: true });
  }
  const fire = (type, details) =>
    window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), details));
  const part = await import(`../../../static/js/config/site/${name}.js?${loads++}`);
  return { ...part, document, location, fire };
}
