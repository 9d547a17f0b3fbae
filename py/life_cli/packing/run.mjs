// Runs compiler.py inside Pyodide: node run.mjs PYODIDE_FOLDER SCRATCH_FOLDER
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, scratch] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
  const pyodide = await loadPyodide({ indexURL: `${folder}/`, env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/runtime", folder);
  pyodide.mountNodeFS("/scratch", scratch);
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
