// A second Python, off the main thread. Its behavior is in py/life_web/worker.py.
import "./site.js";

const fail = (error) => postMessage({ failure: String(error?.message ?? error).trim().split("\n").pop() });

async function boot({ base, sources, lock }) {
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
  return pyodide.pyimport("life_web.worker").handle;
}

let booted;
onmessage = async ({ data }) => {
  try {
    if (!booted) return void (await (booted = boot(data)));
    const reply = (await booted)(data);
    postMessage(reply, [reply.buffer]);
  } catch (error) {
    fail(error);
  }
};
