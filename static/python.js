// Brings up PyScript, Pyodide and the wheel. Every trick that speeds up the start is here or in
// py/sitebuild/packs.py, and is explained in docs/start-up.md.

const INSTALLED_KEY = "gloaming.installed";
const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";
const MAIN = "from gloaming.web.main import start\nawait start()";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

const browserFetch = window.fetch.bind(window);
const address = (path) => new URL(path, document.baseURI).href;
const begun = new Map(); // address → promise of a response, for whoever fetches it next
const unpacked = new Set(); // names of packages whose packs are in place
const build = JSON.parse(document.querySelector('meta[name="gloaming-build"]').content);
const knownWheel = remembered() === build.wheels.gloaming;
const bytes = { received: 0, expected: 0 };
let pyodide, interpreter, later;
let hasWholeLibrary = false;
let showProgress = () => {};

// A later visit reads from the cache, so it need not let the home screen's files go first.
const earlyParts = knownWheel && typeof WebAssembly === "object" ? fetchParts() : null;
earlyParts?.catch(() => {}); // start() reports it

/** Run gloaming.web.main.start(). `onProgress` is told the downloaded fraction. */
export async function start(onProgress) {
  showProgress = () => onProgress(bytes.received / bytes.expected);
  const restoreFetch = replace(window, "fetch", (request, options) => {
    const url = String(request.url ?? request);
    const response = begun.get(url);
    begun.delete(url);
    return response ?? browserFetch(request, options);
  });
  const restoreIndexedDB = replace(window, "indexedDB", EMPTY_INDEXED_DB);
  try {
    interpreter = loadInterpreter();
    await Promise.all([interpreter, runWithPyScript(MAIN)]);
  } finally {
    restoreFetch();
    restoreIndexedDB();
    showProgress = () => {};
  }
  // A first visit waits for the offline copy, so that it downloads nothing for this.
  if (knownWheel) loadLater();
  else addEventListener("gloaming:offline", loadLater);
}

/** Until this bytecode is there, Python compiles whatever it needs of it. */
function loadLater() {
  return (later ??= fetchPacks(["later"]).then((packs) => packs && unpack(pyodide.FS, packs)));
}

/** PyScript takes this module for its interpreter, and so gets the one prepared here. */
export const loadPyodide = () => interpreter;

/** What live play needs, or null on a site without it. Python cannot import a module itself. */
export const live = build.live && { ...build.live, load: () => importFile(build.live.module) };

/** Have micropip install one of the site's wheels. */
export async function install(name) {
  await loadLater();
  const packs = await fetchPacks(["micropip", name]);
  if (packs) {
    unpack(pyodide.FS, packs);
  } else if (!hasWholeLibrary) {
    const library = await bytesOf(download(`${build.pyodide}/python_stdlib.zip`));
    pyodide.unpackArchive(library, "zip", { extractDir: build.library });
    hasWholeLibrary = true;
  }
  await installWithMicropip(name);
}

/** Left alone, each of these downloads would wait for the one before. */
function fetchParts() {
  const wasm = `${build.pyodide}/pyodide.asm.wasm`;
  return Promise.all([
    compile(wasm).catch(() => compile(wasm, { cache: "reload" })), // a cached copy may be damaged
    importFile(`${build.pyodide}/pyodide.js`),
    importFile(`${build.pyodide}/pyodide.asm.js`),
    fetchPacks(knownWheel ? ["gloaming", "installed"] : ["gloaming", "micropip"]),
  ]);
}

async function loadInterpreter() {
  const { gloaming, micropip } = build.wheels;
  const booted = (earlyParts ?? fetchParts()).then(boot);
  const wheels = knownWheel ? [] : [gloaming, micropip];
  await Promise.all([booted, ...wheels.map(downloadAhead)]);
  if (!unpacked.has("installed")) {
    await installWithMicropip("gloaming");
    remember(gloaming);
  }
  return pyodide;
}

/** Compile while it downloads. Pyodide would begin later, and reports a failure only by hanging. */
async function compile(path, options) {
  let response = await download(path, options);
  const { arrived } = response;
  const headers = { "Content-Type": "application/wasm" }; // which not every host sends
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    response = new Response(response.body, { headers });
  }
  const module = await WebAssembly.compileStreaming(response).finally(() => arrived);
  begun.set(address(path), Promise.resolve(new Response()));
  return module;
}

async function boot([module, loader, emscripten, packs]) {
  const library = `${build.pyodide}/python_stdlib.zip`;
  hasWholeLibrary = !packs;
  if (packs) begun.set(address(library), Promise.resolve(new Response(EMPTY_ZIP)));
  else await downloadAhead(library);
  let reject;
  const refused = new Promise((_, rejecter) => (reject = rejecter));
  const restore = replace(WebAssembly, "instantiateStreaming", async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports).catch(reject),
  }));
  // With this Pyodide would run each task on a stack of its own, where Chromium sometimes crashes.
  const restoreStackSwitching = replace(WebAssembly, "Suspending", undefined);
  const loading = loader.loadPyodide({
    indexURL: address(`${build.pyodide}/`),
    createPyodideModule: emscripten.default,
    lockFileContents: build.lock,
    packageBaseUrl: address("python/"),
    env: { PYTHONPATH: build.library },
    fsInit: async (fileSystem) => packs && unpack(fileSystem, packs),
  });
  pyodide = await Promise.race([loading, refused]).finally(restore).finally(restoreStackSwitching);
}

async function runWithPyScript(code) {
  const plugins = PLUGINS.split(" ").map((name) => `!${name}`);
  const script = Object.assign(document.createElement("script"), { type: "py", text: code });
  const thisModule = address(`static/python.js?v=${build.release}`); // as boot.js spells it
  script.setAttribute("config", JSON.stringify({ interpreter: thisModule, plugins }));
  // Without a setting of its own, PyScript's MicroPython half would load every plugin.
  const unused = document.createElement("mpy-config");
  unused.textContent = JSON.stringify({ plugins });
  document.head.append(script, unused);
  // A chunk that PyScript itself fails to load is a silent hang, so load them all here.
  const [{ hooks }] = await Promise.all(build.pyscript.map(importFile));
  hooks.worker.onBeforeRunAsync.clear(); // it would need 'unsafe-eval'
  await new Promise((resolve, reject) => {
    hooks.main.onReady.add(({ io }) => (io.stderr = reject));
    script.addEventListener("py:done", resolve);
  });
}

async function installWithMicropip(name) {
  const quietly = { messageCallback() {} };
  pyodide.runPython("__import__('importlib').invalidate_caches()");
  await pyodide.loadPackage(address(build.wheels.micropip), quietly);
  const wheel = JSON.stringify(address(build.wheels[name]));
  await pyodide.runPythonAsync(`import micropip\nawait micropip.install(${wheel}, deps=False)`);
}

function remembered() {
  try {
    return localStorage.getItem(INSTALLED_KEY);
  } catch {
    return null;
  }
}

function remember(wheel) {
  try {
    localStorage.setItem(INSTALLED_KEY, wheel);
  } catch {
    // Storage is blocked or full: the next visit uses micropip again.
  }
}

/** The contents of these packages' packs, or null if any is missing or damaged. */
async function fetchPacks(names) {
  const wanted = names.filter((name) => !unpacked.has(name));
  const inflate = async (path) => {
    const { body } = await download(path);
    return bytesOf(new Response(body.pipeThrough(new DecompressionStream("gzip"))));
  };
  try {
    const packs = await Promise.all(wanted.flatMap((name) => build.packs[name]).map(inflate));
    for (const name of wanted) unpacked.add(name);
    return packs;
  } catch (error) {
    console.warn("Starting without bytecode:", error);
    return null;
  }
}

function unpack(fileSystem, packs) {
  for (const pack of packs) {
    let offset = pack.indexOf(0x0a) + 1;
    for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)))) {
      fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fileSystem.writeFile(path, pack.subarray(offset, (offset += size)), { canOwn: true });
    }
  }
}

function failedDownload(error) {
  throw Object.assign(new Error(error.message, { cause: error }), { isDownload: true });
}

function importFile(path) {
  return import(address(path)).catch(failedDownload);
}

async function bytesOf(response) {
  return new Uint8Array(await (await response).arrayBuffer());
}

/** A response whose `arrived` settles with its last byte. */
async function download(path, options) {
  bytes.expected += build.sizes[path];
  const response = await browserFetch(address(path), options).catch(failedDownload);
  if (!response.ok) failedDownload(new Error(`${path}: HTTP ${response.status}`));
  const count = (size) => {
    bytes.received += size;
    showProgress();
  };
  if (knownWheel && navigator.serviceWorker?.controller) {
    count(build.sizes[path]); // it comes from the cache, faster than it could be counted
    return response;
  }
  const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
  const arrived = response.clone().body.pipeTo(counter).catch(failedDownload);
  arrived.catch(() => {}); // whoever reads the body meets the same failure
  return Object.assign(response, { arrived });
}

/** Begin a download that Pyodide or micropip will ask for, and wait for its last byte. */
async function downloadAhead(path) {
  const response = download(path);
  begun.set(address(path), response);
  await (await response).arrived;
}

/** With no value, removes the property. Returns a function that undoes the change. */
function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  if (value === undefined) delete owner[name];
  else Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

// PyScript opens a package cache that we do not use, and with site data blocked waits for ever.
const EMPTY_INDEXED_DB = (() => {
  function succeed(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  }
  const store = { getAllKeys: () => succeed([]) };
  return { open: () => succeed({ transaction: () => ({ objectStore: () => store }), close() {} }) };
})();
