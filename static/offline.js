// The page's side of sw.js. It sets <html data-offline="ready"> and <html data-update="ready">,
// and announces them with the events "gloaming:offline" and "gloaming:update".

const page = document.documentElement;
let registration;

function ask(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("complete", [port2]);
  });
}

/** Find out where we stand. Asking a worker also makes it fetch whatever its cache has lost. */
async function review(release) {
  const { active, waiting } = registration;
  if (active?.state !== "activated") return;
  const answer = await ask(active);
  if (answer.complete) page.dataset.offline = "ready";
  else delete page.dataset.offline;
  if (answer.complete) dispatchEvent(new Event("gloaming:offline"));
  if (!navigator.serviceWorker.controller) return; // reloading would change nothing
  // Another tab may have switched to a new release already.
  const newest = waiting ? await ask(waiting) : answer;
  if (newest.complete && newest.release !== release && !page.dataset.update) {
    page.dataset.update = "ready";
    dispatchEvent(new Event("gloaming:update"));
  }
}

export function start(release) {
  const follow = (worker) => worker?.addEventListener("statechange", () => review(release));

  async function check() {
    try {
      const known = registration;
      // Registering again also retries a first download that was interrupted.
      registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      if (registration !== known) {
        registration.addEventListener("updatefound", () => follow(registration.installing));
        [registration.installing, registration.waiting, registration.active].forEach(follow);
      }
      review(release);
      if (!registration.installing) await registration.update();
    } catch {
      // Offline, or no service workers here (plain http, blocked site data): play goes on.
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  check();
}

/** Switch to the release that is waiting, and reload. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("take over");
}
