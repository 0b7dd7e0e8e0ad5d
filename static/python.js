// Brings up Pyodide and PyScript. All that speeds up the start is here or in py/sitebuild/packs.py,
// and is explained in docs/start-up.md.

const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";
const MAIN = "from gloaming.web.main import start\nawait start()";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

const build = JSON.parse(document.querySelector('meta[name="gloaming-build"]').content);
const WASM = `${build.pyodide}/pyodide.asm.wasm`;
const WHOLE_LIBRARY = `${build.pyodide}/python_stdlib.zip`;
const [LIBRARY_PACK, GAMES_PACK] = build.packs.gloaming;
const address = (path) => new URL(path, document.baseURI).href;
const isKept = Boolean(navigator.serviceWorker?.controller); // the site comes from the offline copy
const received = new Map([[WASM, 0], [LIBRARY_PACK, 0], [GAMES_PACK, 0]]); // path → bytes
let pyodide, interpreter;
let showProgress = () => {};
let failedImports = 0;

// A first visit lets the home screen's files go first; a later one has no line to share.
const earlyRuntime = isKept && typeof WebAssembly === "object" ? fetchRuntime() : null;
earlyRuntime?.catch(() => {}); // start() reports it
const earlyGames = earlyRuntime && fetchPacks(GAMES_PACK);

/** Run gloaming.web.main.start(). `onProgress` is told the downloaded fraction. */
export async function start(onProgress) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  showProgress = () => onProgress(sum([...received.values()]) / sum([...received.keys()].map((path) => build.sizes[path])));
  const restoreIndexedDB = replace(window, "indexedDB", EMPTY_INDEXED_DB);
  try {
    await Promise.all([loadPyodide(), runWithPyScript(MAIN)]);
  } finally {
    restoreIndexedDB();
    showProgress = () => {};
  }
}

/** PyScript takes this module for its interpreter, and so gets the one prepared here. */
export const loadPyodide = () => (interpreter ??= loadInterpreter());

/** What live play needs, or null on a site without it. Python cannot import a module itself. */
export const live = build.live && { ...build.live, load: loadLive };

/** A browser remembers that an import failed, so each new try needs an address of its own. */
async function loadLive() {
  const tries = failedImports;
  return importFile(build.live.module + (tries ? `?try=${tries}` : "")).catch((error) => {
    failedImports = tries + 1;
    throw error;
  });
}

/** What web/browser/runtime.py needs to fetch a library. */
export const libraries = { wheels: build.wheels, readyMade: build.readyMade, add: addPackage, bytesOf };

/** Its packs or, if one is bad, its wheels and the whole standard library. */
async function addPackage(name, comingPacks = fetchPacks(...build.packs[name])) {
  const unzip = async (path, extractDir) => pyodide.unpackArchive(await bytesOf(path), "zip", { extractDir });
  const packs = await comingPacks;
  if (packs) unpack(pyodide.FS, packs);
  else await unzip(WHOLE_LIBRARY, build.library);
  for (const wheel of packs ? [] : build.wheels[name]) await unzip(wheel, `${build.library}/site-packages`);
  pyodide.pyimport("sys").path_importer_cache.clear(); // `invalidate_caches` would import half the library
  if (packs) pyodide.pyimport("sitecustomize").packs.read_new();
}

/** Left alone, each of these downloads would wait for the one before. */
function fetchRuntime() {
  return Promise.all([
    compile().catch(() => compile({ cache: "reload" })), // a cached copy may be damaged
    importFile(`${build.pyodide}/pyodide.js`),
    importFile(`${build.pyodide}/pyodide.asm.js`),
    fetchPacks(LIBRARY_PACK),
  ]);
}

async function loadInterpreter() {
  const runtime = await (earlyRuntime ?? fetchRuntime());
  const games = earlyGames ?? fetchPacks(GAMES_PACK); // It arrives while Python starts.
  pyodide = await boot(...runtime);
  await addPackage("gloaming", games);
  return pyodide;
}

/** Compile while it downloads. Pyodide would begin later, and reports a failure only by hanging. */
async function compile(options) {
  let response = await download(WASM, options);
  const { arrived } = response;
  const headers = { "Content-Type": "application/wasm" }; // which not every host sends
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    response = new Response(response.body, { headers });
  }
  return WebAssembly.compileStreaming(response).finally(() => arrived);
}

async function boot(module, loader, emscripten, packs) {
  const library = packs ? EMPTY_ZIP : await bytesOf(WHOLE_LIBRARY);
  const ready = { [address(WASM)]: "", [address(WHOLE_LIBRARY)]: library };
  const { fetch } = window;
  let reject;
  const refused = new Promise((_, rejecter) => (reject = rejecter));
  const replaced = [
    replace(window, "fetch", async (url, options) => (url in ready ? new Response(ready[url]) : fetch(url, options))),
    replace(WebAssembly, "instantiateStreaming", async (_, imports) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports).catch(reject),
    })),
    // With this Pyodide would run each task on a stack of its own, where Chromium sometimes crashes.
    replace(WebAssembly, "Suspending", undefined),
  ];
  const loading = loader.loadPyodide({
    indexURL: address(`${build.pyodide}/`),
    createPyodideModule: emscripten.default,
    lockFileContents: build.lock,
    packageBaseUrl: address("python/"),
    env: { PYTHONPATH: build.library },
    fsInit: async (fileSystem) => packs && unpack(fileSystem, packs),
  });
  return Promise.race([loading, refused]).finally(() => replaced.forEach((restore) => restore()));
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

/** The files in these packs, or null if one is missing, damaged or another release's. */
async function fetchPacks(...paths) {
  async function read(path) {
    const inflated = (await download(path)).body.pipeThrough(new DecompressionStream("gzip"));
    const pack = new Uint8Array(await new Response(inflated).arrayBuffer());
    let offset = pack.indexOf(0x0a) + 1;
    const [digest, sizes] = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
    if (!path.includes(digest)) throw new Error(`${path} is stale`);
    return sizes.map(([file, size]) => [file, pack.subarray(offset, (offset += size))]);
  }
  try {
    return (await Promise.all(paths.map(read))).flat();
  } catch (error) {
    console.warn("Going on without bytecode:", error);
    return null;
  }
}

function unpack(fileSystem, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(folder);
  for (const [path, contents] of files) fileSystem.writeFile(path, contents, { canOwn: true });
}

/** For `catch`. boot.js finds the cause: `isCut` says that the line broke, and `file` where to look. */
function blame(facts) {
  return (error) => Promise.reject(Object.assign(new Error(error.message, { cause: error }), facts));
}

function importFile(path) {
  return import(address(path)).catch(blame({ file: path }));
}

async function bytesOf(path) {
  const contents = await (await download(path)).arrayBuffer().catch(blame({ isCut: true }));
  if (contents.byteLength === build.sizes[path]) return new Uint8Array(contents);
  return blame({ file: path })(new Error(`${path} is damaged`));
}

/** A response whose `arrived` settles with its last byte. */
async function download(path, options) {
  received.set(path, 0);
  const response = await fetch(address(path), options).catch(blame({ isCut: true }));
  if (!response.ok) return blame({ file: path })(new Error(`${path}: HTTP ${response.status}`));
  const count = (size) => {
    received.set(path, received.get(path) + size);
    showProgress();
  };
  if (isKept) {
    count(build.sizes[path]); // it comes faster than it could be counted
    return response;
  }
  const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
  const arrived = response.clone().body.pipeTo(counter).catch(blame({ isCut: true }));
  arrived.catch(() => {}); // whoever reads the body meets the same failure
  return Object.assign(response, { arrived });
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
