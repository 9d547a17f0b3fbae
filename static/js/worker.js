// A second Python, off the main thread. Its behavior is in py/life_web/workers.
import "./site.js";

const fail = (error) => postMessage({ failure: String(error?.message ?? error).trim().split("\n").pop() });

const MOST_BYTES_FOR_A_CHECK = 2 ** 29;

/** Keeps a learner's slip from costing the device its memory, or the app its stored boards. */
function confine() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_BYTES_FOR_A_CHECK) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  for (const name of ["indexedDB", "caches", "fetch"]) delete WorkerGlobalScope.prototype[name];
  for (const name of ["XMLHttpRequest", "WebSocket", "Worker"]) delete self[name];
}

async function boot({ module, base, sources, lock }) {
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ locked: true }))).catch(() => {});
  // Pyodide only logs a module that does not arrive, and then waits forever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      const headers = { "Content-Type": "application/wasm" };
      return await instantiate(new Response((await response).body, { headers }), imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  const { loadPyodide } = await import(`${base}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: base });
  lifeSite.install(pyodide.FS, sources);
  if (module === "checker") confine();
  return pyodide.runPython(`
    from life_web.workers import serving
    from life_web.workers.${module} import handle
    serving(handle)`);
}

let booted;
onmessage = async ({ data }) => {
  try {
    if (!booted) return void (await (booted = boot(data)));
    const reply = await (await booted)(data.bytes, data.file);
    postMessage(reply, [reply.buffer]);
  } catch (error) {
    fail(error);
  }
};
