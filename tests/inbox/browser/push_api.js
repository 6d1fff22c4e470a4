// Replaces the browser's Push API, which would contact a real push service. Its state is kept in
// localStorage, and `nextSubscription` is a function that the test exposes.

const stored = () => {
  const form = JSON.parse(localStorage.getItem("subscription"));
  if (!form) return null;
  const { endpoint, ...keys } = form;
  return {
    endpoint,
    toJSON: () => ({ keys }),
    unsubscribe: async () => localStorage.removeItem("subscription"),
  };
};

const registration = {
  getNotifications: async () => [],
  pushManager: {
    getSubscription: async () => stored(),
    async subscribe() {
      localStorage.setItem("subscription", JSON.stringify(await window.nextSubscription()));
      return stored();
    },
  },
};

Object.defineProperties(navigator.serviceWorker, {
  ready: { value: Promise.resolve(registration) },
  getRegistration: { value: async () => registration },
});

Object.defineProperties(Notification, {
  permission: { get: () => localStorage.getItem("permission") ?? "default" },
  requestPermission: {
    async value() {
      localStorage.setItem("permission", localStorage.getItem("answer") ?? "granted");
      return Notification.permission;
    },
  },
});
