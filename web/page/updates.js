// Installs the service worker, and changes to a new version at a moment when nothing can be lost.

export class Updates {
  #isIdle;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #touched = false;
  /** @type {ServiceWorker | null | undefined} The waiting worker that was last asked to take over. */
  #asked;
  /** Whether a newer version than this page's has taken over. */
  #outdated = false;

  /** @param {() => boolean} isIdle Whether the app is on Home with everything saved, or has stopped. */
  constructor(isIdle) {
    this.#isIdle = isIdle;
    // Without a service worker, as on plain HTTP, the app runs but needs its server.
    this.#install().catch((error) => console.warn(`The app will not open offline: ${error}`));
  }

  applyIfSafe() {
    const waiting = this.#registration?.waiting;
    if (!(waiting || this.#outdated) || (this.#touched && !document.hidden) || !this.#isIdle()) return;
    if (this.#outdated) {
      // A page that loads while the worker is still activating can hang.
      if (navigator.serviceWorker.controller?.state !== "activated") return;
      this.#outdated = false;
      location.reload();
    } else if (waiting !== this.#asked && this.#registration?.active) {
      // It declines while another tab is open.
      waiting?.postMessage("take-over");
      this.#asked = waiting;
    }
  }

  async #install() {
    for (const type of ["pointerdown", "keydown", "click"]) {
      addEventListener(
        type,
        () => {
          this.#touched = true;
        },
        { capture: true, once: true },
      );
    }
    const workers = navigator.serviceWorker;
    let controller = workers.controller;
    workers.addEventListener("controllerchange", () => {
      // The first worker of all brings the version that is running already.
      this.#outdated = controller !== null;
      controller = workers.controller;
      controller?.addEventListener("statechange", () => this.applyIfSafe());
      this.applyIfSafe();
    });
    controller?.postMessage({ running: import.meta.url });

    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    this.#registration = registration;
    const watch = () => registration.installing?.addEventListener("statechange", () => this.applyIfSafe());
    registration.addEventListener("updatefound", watch);
    watch();
    document.addEventListener("visibilitychange", () => {
      this.#asked = undefined;
      this.applyIfSafe();
      // An app on a home screen may not be loaded again for weeks. With no network this fails, harmlessly.
      if (!document.hidden) registration.update().catch(() => {});
    });
    this.applyIfSafe();
  }
}
