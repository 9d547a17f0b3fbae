// Hands Pyodide what the page has already downloaded. Shared by the page and its workers.
"use strict";

self.lifeRuntime = (() => {
  const Request = XMLHttpRequest;
  let fileSystem, library;

  /**
   * Answers Pyodide's own requests from `files`, which are [path, bytes], and with the compiled
   * `wasm`. Returns a function that undoes it.
   */
  function supply({ base, wasm, files }) {
    const [fetch, instantiate] = [self.fetch, WebAssembly.instantiateStreaming];
    const answers = new Map(files.map(([path, content]) => [path.replace(/^runtime\//, base), content]));
    answers.set(`${base}pyodide.asm.wasm`, "");
    self.fetch = async (url, options) =>
      answers.has(String(url)) ? new Response(answers.get(String(url))) : fetch(url, options);
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module: wasm,
      instance: await WebAssembly.instantiate(wasm, imports),
    });
    return () => ([self.fetch, WebAssembly.instantiateStreaming] = [fetch, instantiate]);
  }

  /** `libraryUrl` is where the whole standard library can be had. */
  function attach(pyodide, libraryUrl) {
    [fileSystem, library] = [pyodide.FS, libraryUrl];
  }

  /** Writes the Python among `files` to where Pyodide imports from. */
  function install(files) {
    for (const [path, content] of files.filter(([path]) => path.startsWith("py/"))) {
      const target = `/home/pyodide/${path.slice(3)}`;
      fileSystem.mkdirTree(target.slice(0, target.lastIndexOf("/")));
      fileSystem.writeFile(target, content);
    }
  }

  /** An import cannot wait, so this is synchronous, and a page may then only ask for text. */
  function fetchLibrary(path) {
    const request = new Request();
    request.open("GET", library, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status >= 400) throw new Error("The rest of Python's library could not be downloaded.");
    fileSystem.writeFile(path, Uint8Array.from(request.responseText, (each) => each.charCodeAt(0)));
  }

  return { supply, attach, install, fetchLibrary };
})();
