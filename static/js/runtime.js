// Puts the app's Python where Pyodide can import it. Shared by the page and its workers.
"use strict";

self.lifeRuntime = (() => {
  const Request = XMLHttpRequest;
  let fileSystem, library;

  /** `libraryUrl` is the address of the whole standard library. */
  function attach(pyodide, libraryUrl) {
    [fileSystem, library] = [pyodide.FS, libraryUrl];
  }

  /** Writes the Python among `files` to where Pyodide imports from. */
  function install(files) {
    const folders = new Set();
    for (const [path, content] of files.filter(([path]) => path.startsWith("py/"))) {
      const target = `/home/pyodide/${path.slice(3)}`;
      const folder = target.slice(0, target.lastIndexOf("/"));
      // Making a folder that exists is slow: it throws and catches an error for each level.
      if (!folders.has(folder)) fileSystem.mkdirTree(folder);
      folders.add(folder);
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

  return { attach, install, fetchLibrary };
})();
