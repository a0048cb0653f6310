// Runs compiling.py in Pyodide, in a folder that holds both.
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Without the columns for tracebacks, bytecode is a good deal smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/site", process.cwd());
pyodide.runPython(readFileSync("compiling.py", "utf8"));
