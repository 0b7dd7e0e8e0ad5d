// Stands in for static/python.js in a lender's profile: see lender.py.
import * as real from "./real-python.js";

export const { live } = real;
export const { libraries, loadPyodide } = window.opener?.runtime ?? real;

/** As Pyodide's own, but on this tab's clock: a test may watch it, and it stops with the tab. */
const { port1, port2 } = new MessageChannel();
const soon = [];
port1.onmessage = () => soon.shift()();
const schedule = (callback, ms) => (ms > 2 ? setTimeout(callback, ms) : port2.postMessage(soon.push(callback)));

// A further tab of that profile has no opener, and starts a Python of its own.
export const start = window.opener ? async () => await opener.lend(window, schedule) : real.start;
