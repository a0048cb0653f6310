// Runs compiling.py in Pyodide, in a folder that holds both.
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/site", process.cwd());
pyodide.runPython(readFileSync("compiling.py", "utf8"));
