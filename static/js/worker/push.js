// Shows pushed notices, and opens their pages. The service worker loads this with `importScripts`.

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  // Every push must show a notification, or Safari ends the subscription.
  worker.addEventListener("push", (event) => {
    const { title = "Tiledeck", url = "/inbox/", body, lang, icon } = event.data?.json() ?? {};
    // A newer notification about an item replaces the older one, and still makes a sound.
    const options = { body, lang, icon, tag: url, renotify: true, data: { url } };
    event.waitUntil(worker.registration.showNotification(title, options));
  });

  /**
   * A tab that shows another page is left alone, since a game may be under way in it.
   *
   * @param {string} path
   */
  const open = async (path) => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab = tabs.find(({ url }) => new URL(url).pathname === path);
    await (tab ? tab.focus() : worker.clients.openWindow(path));
  };

  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data.url));
  });
}
