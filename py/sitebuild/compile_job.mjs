// Runs compile_job.py in the Pyodide beside this file: job.json in, result.json out.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Tracebacks keep their line numbers; columns would add a fifth to the download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync("compile_job.py", "utf8"));
writeFileSync("result.json", pyodide.globals.get("run")(readFileSync("job.json", "utf8")));
