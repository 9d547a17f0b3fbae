// Asks the service worker to store the site, and shows what came of it.
"use strict";

self.lifeOffline = {
  async store() {
    const status = document.getElementById("offline-status");
    let result;
    try {
      result = await this.ask();
    } catch {
      status.textContent = self.isSecureContext
        ? "Not available offline: this browser does not allow it."
        : "Not available offline: that needs https.";
      return;
    }
    if (result.stored) document.documentElement.dataset.offline = "ready";
    status.textContent = result.stored ? "Works offline" : `Not yet available offline: ${result.problem}.`;
    if (result.newer) this.offerUpdate();
  },

  showOneFile() {
    document.documentElement.dataset.offline = "ready";
    document.getElementById("offline-status").textContent = "One file: works offline";
  },

  async ask() {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage("store", [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  },

  offerUpdate() {
    document.getElementById("update").hidden = false;
    document.getElementById("update-text").textContent =
      "A new version is ready. It opens the next time you load this page.";
    document.getElementById("update-reload").onclick = () => location.reload();
  },
};
