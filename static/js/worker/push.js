// Shows pushed notices, and opens their pages. The service worker loads this with `importScripts`.

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const CHECK_TIMEOUT_MS = 3000;

  /**
   * A push service holds a message for days, and the player's session here may have ended since.
   * If so, this gives a sentence that says so. If the site can't be reached, it gives nothing.
   *
   * @param {Record<string, string>} notice
   */
  const whyWithheld = async ({ check, lang }) => {
    try {
      const reply = await fetch(check, {
        credentials: "omit",
        headers: { "Accept-Language": lang },
        signal: AbortSignal.timeout(CHECK_TIMEOUT_MS),
      });
      return reply.status === 410 ? await reply.text() : "";
    } catch {
      return "";
    }
  };

  /**
   * Every push must show a notification, or Safari ends the subscription.
   *
   * @param {Record<string, string>} notice
   */
  const show = async (notice) => {
    const { registration } = worker;
    const { title = "Tiledeck", url = "/inbox/", body, lang, icon } = notice;
    const reason = notice.check && (await whyWithheld(notice));
    if (reason) {
      for (const earlier of await registration.getNotifications()) earlier.close();
      const options = { body: reason, lang, icon, tag: "off", data: { url: "/inbox/" } };
      return registration.showNotification("Tiledeck", options);
    }
    // A newer notification about an item replaces the older one, and still makes a sound.
    const options = { body, lang, icon, tag: url, renotify: true, data: { url } };
    return registration.showNotification(title, options);
  };

  worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json() ?? {})));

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
