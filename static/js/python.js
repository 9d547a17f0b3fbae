// Downloads the runtime and the app's Python, and starts PyScript on them.
"use strict";

self.lifePython = (() => {
  const root = new URL(".", location.href);
  const networkFetch = self.fetch.bind(self);
  const pageStamp = lifeSite.stampOf(document.lastChild.nodeValue ?? "");

  /** A failure whose message already tells a person what to do. */
  class Explained extends Error {}

  const downloadFailure = (url, cause) =>
    new Explained(
      `The download of ${url.split("/").pop()} from ${new URL(url).host} failed (${cause}). ` +
        "Check your connection, then try again.",
    );

  async function request(url, options) {
    try {
      return await networkFetch(url, options);
    } catch {
      throw downloadFailure(url, "no answer");
    }
  }

  async function download(url, options, onBytes = () => {}) {
    const response = await request(url, options);
    if (!response.ok) throw downloadFailure(url, `status ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (;;) {
      const { done, value } = await reader.read().catch(() => {
        throw downloadFailure(url, "it broke off");
      });
      if (done) return new Blob(chunks);
      chunks.push(value);
      onBytes(value.length);
    }
  }

  /** One of the app's own text files, from the same release as the page. */
  async function readText(path) {
    const text = await (await download(new URL(path, root).href, { cache: "no-cache" })).text();
    const stamp = lifeSite.stampOf(text);
    if (stamp && pageStamp && stamp !== pageStamp) {
      throw new Explained("The site is being updated. Wait a minute, then reload the page.");
    }
    return text;
  }

  const readFile = async (path) => new File([await download(new URL(path, root).href)], path.split("/").pop());

  const readJson = async (path) => JSON.parse(await readText(path));

  const readSources = (paths) =>
    Promise.all(paths.map(async (path) => [path, await readText(path)]));

  /** Fetches Pyodide's data files with a byte count, and answers Pyodide's own requests for them. */
  async function preload({ base, files }, onProgress) {
    const wanted = Object.entries(files).filter(([name]) => !name.endsWith(".mjs"));
    const total = wanted.reduce((sum, [, size]) => sum + size, 0);
    let received = 0;
    const count = (bytes) => onProgress(Math.min((received += bytes), total), total);
    const blobs = new Map(
      await Promise.all(wanted.map(async ([name]) => [base + name, await download(base + name, {}, count)])),
    );
    self.fetch = async (resource, options) => {
      const blob = blobs.get(String(resource));
      if (!blob) return networkFetch(resource, options);
      const type = String(resource).endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
      return new Response(blob, { headers: { "Content-Type": type } });
    };
    // Pyodide only logs a module that does not compile, and then waits forever.
    const wasm = `${base}pyodide.asm.wasm`;
    if (!WebAssembly.validate(await blobs.get(wasm).arrayBuffer())) {
      if (blobs.get(wasm).size !== files["pyodide.asm.wasm"]) throw downloadFailure(wasm, "it is damaged");
      throw new Explained("This browser's WebAssembly is too old to run Python. Update the browser.");
    }
  }

  const importModule = (url) =>
    import(url).catch(() => {
      throw downloadFailure(url, "it did not load");
    });

  // PyScript opens databases for features that this app does not use. One has a name common to
  // the whole origin, and start-up stops where storage is blocked. They get an empty stand-in.
  function withholdDatabases() {
    const answer = (result) => {
      const pending = {};
      queueMicrotask(() => pending.onsuccess({ target: { result } }));
      return pending;
    };
    const store = { getAllKeys: () => answer([]), clear: () => answer() };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(self, "indexedDB", { configurable: true, value: { open: () => answer(database) } });
  }

  let fileList, pyodideBase, startSources, laterSources, fileSystem, pyScript;
  const earlyWorkers = new Map();

  function readLater() {
    laterSources ??= readSources(fileList.later).catch((error) => {
      laterSources = undefined;
      throw error;
    });
    return laterSources;
  }

  /** Makes the Python that the front page did without importable. */
  const installLater = async () => lifeSite.install(fileSystem, await readLater());

  const makeWorker = (module) =>
    lifeWorker(readLater().then((later) => ({ module, base: pyodideBase, sources: [...startSources, ...later] })));

  /** A worker on one module of py/life_web/workers. */
  function takeWorker(module) {
    const worker = earlyWorkers.get(module) ?? makeWorker(module);
    earlyWorkers.delete(module);
    return worker;
  }

  /** With a `workerModule`, the two Pythons start side by side. */
  async function start(onProgress, workerModule) {
    const [list, pins, config] = await Promise.all(
      [lifeSite.FILE_LIST, lifeSite.RUNTIME_PINS, "static/pyscript.json"].map(readJson),
    );
    const { pyscript, pyodide } = await lifeSite.locateRuntime(pins, root, request);
    const [sources] = await Promise.all([
      readSources(list.start),
      preload(pyodide, onProgress),
      importModule(`${pyodide.base}pyodide.mjs`),
      importModule(`${pyodide.base}pyodide.asm.mjs`),
    ]);

    [fileList, pyodideBase, startSources] = [list, pyodide.base, sources];
    if (workerModule) earlyWorkers.set(workerModule, makeWorker(workerModule));

    const script = Object.assign(document.createElement("script"), { type: "py" });
    script.setAttribute("config", JSON.stringify({ ...config, interpreter: `${pyodide.base}pyodide.mjs` }));
    script.textContent = "from life_web.main import start\nawait start()";
    // PyScript sets up MicroPython too, and would load every plugin for that.
    const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
    unused.textContent = JSON.stringify(config);
    const databases = Object.getOwnPropertyDescriptor(self, "indexedDB");
    withholdDatabases();
    const { promise: finished, resolve, reject } = Promise.withResolvers();
    script.addEventListener("py:done", resolve);
    const onRejection = ({ reason }) => reject(reason);
    addEventListener("unhandledrejection", onRejection);
    try {
      document.body.append(script, unused);
      pyScript = await importModule(`${pyscript.base}core.js`);
      const { hooks } = pyScript;
      // This default hook is the only part of PyScript that needs 'unsafe-eval'.
      hooks.worker.onBeforeRunAsync.clear();
      hooks.main.onReady.add(({ interpreter, io }) => {
        Object.defineProperty(self, "indexedDB", databases);
        io.stderr = (error) => (console.error(error), reject(error));
        fileSystem = interpreter.FS;
        lifeSite.install(fileSystem, sources);
      });
      await finished;
    } finally {
      removeEventListener("unhandledrejection", onRejection);
      self.fetch = networkFetch;
    }
  }

  return { Explained, start, readText, readFile, installLater, takeWorker, codeMirror: () => pyScript.codemirror };
})();
