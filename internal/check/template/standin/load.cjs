// This file stands between the solution and what it requires.
const Module = module.constructor; // require("module") gives the same, and costs each start 2 ms.
const fs = require("fs");
const path = require("path");
const { tell, tellDraw } = require("./tell.cjs");

const LIBRARY = "@woowacourse/mission-utils";
// A solution that the stand-in does not fit runs on the library in this file.
const { Library: installed, OnDisk } = require("./solution.json");

function watchDraws(library) {
  const { Random } = library.Random ? library : library.default;
  const { pickNumberInRange } = Random;
  Random.pickNumberInRange = (least, most) => {
    const result = pickNumberInRange.call(Random, least, most);
    tellDraw(least, most, result);
    return result;
  };
}

// A file that is required while it is still loading hands over what it has exported so far.
function watchCycle(file, parent) {
  const required = Module._cache[file];
  if (required && !required.loaded && required !== parent) tell("requires-back", { detail: required.filename });
}

const notFound = (request) => Object.assign(new Error(`Cannot find module '${request}'`), { code: "MODULE_NOT_FOUND" });

// resolve finds a file as on Linux in a clone. The disks of Windows and macOS would find it in any
// letter case, so it is looked for among the names that a clone has.
const names = Object.keys(OnDisk);
function resolve(request, parent, ...rest) {
  const requirer = path.relative(".", parent.filename).split(path.sep).join("/");
  const from = names.find((name) => OnDisk[name] === requirer) ?? requirer;
  const wanted = ["", ".js", ".json", "/index.js"].map((ending) => path.posix.join(from, "..", request, ".") + ending);
  const found = wanted.find((name) => names.includes(name));
  if (found) request = path.resolve(OnDisk[found]);
  else if (names.some((name) => wanted.some((other) => other.toLowerCase() === name.toLowerCase()))) throw notFound(request);
  return Module._resolveFilename(request, parent, ...rest);
}

// An editor may name the library by a path into node_modules, or add one of its files.
const INTO_LIBRARY = new RegExp(`^(?:\\.(?:.*/)node_modules/)?${LIBRARY}(?:/(.*))?$`, "i");
// Its other files are ES modules, which the course's Node 14 cannot require.
const LOADABLE = ["", "dist/mission-utils", "dist/mission-utils.js"];

function standInFor(request, file = "") {
  if (!LOADABLE.includes(file)) throw new Error(`Node 14 cannot load '${request}': require '${LIBRARY}' instead`);
  return require("./library.cjs");
}

let library;
const load = Module._load;
Module._load = function (request, ...rest) {
  const intoLibrary = INTO_LIBRARY.exec(request);
  if (intoLibrary && !request.includes(LIBRARY)) throw notFound(request);
  if (intoLibrary && !installed) return standInFor(request, intoLibrary[1]);
  const [parent] = rest;
  if (request.startsWith(".") && parent.path !== __dirname) {
    const file = resolve(request, ...rest);
    watchCycle(file, parent);
    return load.call(this, file, ...rest);
  }
  const loaded = load.call(this, request, ...rest);
  if (request === LIBRARY && !library) watchDraws((library = loaded));
  return loaded;
};

const tellLoad = (file) => tell("loads", { detail: file, frames: [`${file}:1`] });

// A newer Node runs a file that has "import" as an ES module. The course's Node 14
// does that only where package.json says so, and such files do not come this way.
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, file) {
  if (this.path !== __dirname) tellLoad(file);
  return compile.call(this, source, file, "commonjs");
};

// The main file may be an ES module, which would go untold.
tellLoad(fs.realpathSync("src/App.js"));

const imported = (file) => import(require("url").pathToFileURL(file));
if (installed) setImmediate(() => process.mainModule || imported(installed).then(watchDraws, () => {}));

module.exports = { installed, imported };
