// In a single-file build, stands in for the network. Each file is gzip in base64, in an element.
"use strict";

self.lifeOneFile = (() => {
  const root = new URL(".", location.href).href;
  const elements = new Map([...document.querySelectorAll("[data-file]")].map((each) => [root + each.dataset.file, each]));
  const JAVASCRIPT = { type: "text/javascript" };

  async function fetchFile(url) {
    const text = elements.get(String(url)).textContent;
    const bytes = Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
    return lifeSite.gunzip(bytes);
  }

  const textOf = async (url) => (await fetchFile(url)).text();
  const urlOf = async (url) => URL.createObjectURL(await (await fetchFile(url)).blob());

  /** A blob has no folder, so modules import each other by full address, through an import map. */
  async function mapModules() {
    const imports = {};
    for (const url of elements.keys()) {
      if (!/\/runtime\/.*\.m?js$/.test(url)) continue;
      const folder = JSON.stringify(new URL(".", url).href).slice(0, -1);
      const text = (await textOf(url)).replace(/(from|import\(?)"\.\//g, (_, word) => word + folder);
      imports[url] = URL.createObjectURL(new Blob([text], JAVASCRIPT));
    }
    document.head.append(
      Object.assign(document.createElement("script"), { type: "importmap", textContent: JSON.stringify({ imports }) }),
    );
  }

  let workerUrl;

  async function prepare() {
    await mapModules();
    const parts = ["runtime", "workarounds", "worker"].map((name) => textOf(`${root}static/js/${name}.js`));
    const code = (await Promise.all(parts)).join("").replace(/^import .*/gm, "");
    // A page from disk may start a module worker only from a data address.
    workerUrl = `data:text/javascript,${encodeURIComponent(code)}`;
    const notices = new Blob([await textOf(`${root}licenses.txt`)], { type: "text/plain; charset=utf-8" });
    Object.assign(document.querySelector("footer a"), { href: URL.createObjectURL(notices), target: "_blank" });
  }

  /** A worker has another origin, and cannot open this page's blob addresses. */
  async function forWorker(base) {
    const read = async (name) => (await fetchFile(base + name)).blob();
    const [loader, factory, library] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip"].map(read));
    return { embedded: { loader: await loader.text(), factory: await factory.text(), library } };
  }

  return { fetch: fetchFile, urlOf, prepare, forWorker, workerUrl: () => workerUrl };
})();
