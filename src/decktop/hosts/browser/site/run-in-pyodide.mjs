/** Runs `in_pyodide.py` under Node.js. The arguments are Pyodide's folder, a script and a task. */

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, script, task] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({
  indexURL: folder,
  env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
});
pyodide.FS.writeFile("/input", readFileSync("input"));
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  await pyodide.runPythonAsync(`await run(${JSON.stringify(task)})`);
  writeFileSync("output", pyodide.FS.readFile("/output"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
