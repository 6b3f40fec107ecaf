// This file tells when the solution uses what the course's Node 14 lacks. What that has never
// changes, so node14.json lists it, and all else is newer.
const { directCaller, tell, before } = require("./tell.cjs");
const solution = require("./solution.json");

// tellOfUse puts a proxy in the place of a function or an object, which tells when the solution uses it.
function tellOfUse(owner, name) {
  // A getter of the global object only puts off a load. Those of others may need an instance.
  const value = owner === globalThis ? owner[name] : Object.getOwnPropertyDescriptor(owner, name).value;
  if (Object(value) !== value) return;
  const telling = (use) => (...args) => {
    const frames = directCaller();
    if (frames.length > 0) tell("uses-newer", { detail: name, frames });
    return use(...args);
  };
  const get = (target, key) => (typeof target[key] === "function" ? target[key].bind(target) : target[key]);
  const proxy = new Proxy(value, { apply: telling(Reflect.apply), construct: telling(Reflect.construct), get: telling(get) });
  Reflect.defineProperty(owner, name, { value: proxy, writable: true });
}

// watchNewer watches those members that Node 14 lacks. Some take long to load, so only what the source names is touched.
const words = new Set(solution.Words);
function watchNewer(owner, inNode14) {
  for (const name of Object.getOwnPropertyNames(owner)) {
    if (words.has(name) && !inNode14.split(" ").includes(name)) tellOfUse(owner, name);
  }
}

const nameless = { "%IteratorPrototype%": Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "%TypedArray%": Object.getPrototypeOf(Int8Array) };
for (const [path, names] of Object.entries(solution.Node14.builtIns)) {
  const [first, member] = path.split(".");
  const owner = nameless[first] || globalThis[first];
  watchNewer(member ? owner[member] : owner, names);
}

const Module = module.constructor;
before(Module.prototype, "require", (request) => {
  const name = String(request).replace(/^node:/, "");
  const isNodes = name !== request || Module.builtinModules.includes(name) || /^\w+\/promises$/.test(name);
  if (!isNodes) return;
  if (name in solution.Node14.modules) watchNewer(Module._load(name), solution.Node14.modules[name]);
  else tell("uses-newer", { detail: request });
});

// An old Node cannot tell a later function from a misspelt one, and crashes on both. These are the usual ones.
const LATER = /\b(replaceAll|at|findLast|findLastIndex|toReversed|toSorted|toSpliced|with|hasOwn|groupBy|structuredClone) is not (a function|defined)/;
process.on("uncaughtExceptionMonitor", (error) => {
  const [, name] = LATER.exec(error?.message) || [];
  const isHere = [String.prototype, Array.prototype, Object, globalThis].some((owner) => name in owner);
  if (name && !isHere) tell("uses-newer", { detail: name, frames: error.stack.split("\n").slice(1, 2) });
});
