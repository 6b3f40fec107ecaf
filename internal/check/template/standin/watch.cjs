// Node loads this before src/App.js. It tells bridgegame what the solution does,
// gives it the stand-in for the library, and starts the game if App.js does not.
const fs = require("fs");
const Module = require("module");

const LIBRARY = "@woowacourse/mission-utils";
const installed = process.env.BRIDGEGAME_LIBRARY;
const state = { printed: false, played: false, ownReader: false, inLibrary: false, exits: false, stdin: null };
const told = new Set();

// Node's streams cost a third of its start, so each is made only if the solution wants it.
// An event goes the same way as the output, so that the two stay in order.
const writers = [null, ...[1, 2].map((descriptor) => (text) => fs.writeSync(descriptor, text))];
const write = (text, descriptor = 1) => writers[descriptor](text);
const tell = (kind, detail = "", frame = "", descriptor = 2) => write(`\x1b_standin\t${kind}\t${detail}\t${frame}\x1b\\`, descriptor);

const isOwn = (frame) => /\.[cm]?js:\d+:\d+\)?$/.test(frame) && !/standin|node_modules|node:|[( ](internal\/|\w+\.js:)/.test(frame);
const isLibrary = (frame) => /node_modules.@woowacourse/.test(frame);

function stack() {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 40;
  const frames = String(new Error().stack).split("\n").slice(1);
  Error.stackTraceLimit = stackTraceLimit;
  return frames;
}

const caller = () => stack().find(isOwn);

// seen tells once of a call that the solution made itself.
function seen(kind, detail = "") {
  if (told.has(kind + detail) || state.inLibrary) return false;
  const frame = stack().find((each) => isOwn(each) || isLibrary(each));
  if (!frame || isLibrary(frame)) return false;
  told.add(kind + detail);
  tell(kind, detail, frame);
  return true;
}

function before(owner, name, listener) {
  const original = owner && owner[name];
  if (!original) return;
  const value = function (...args) {
    listener(...args);
    return original.apply(this, args);
  };
  Reflect.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function reads() {
  if (state.ownReader || !seen("reads-itself")) return;
  state.ownReader = true;
  setTimeout(start, 20); // Its reader keeps Node from ever being idle.
  tell("cannot-tell");
  if (state.stdin && state.stdin.ref) state.stdin.ref();
}

// A line that is printed while App.js loads is no game yet, unless it plays or asks.
function prints() {
  state.printed = true;
  state.played = state.played || stack().some((frame) => /[. ](play|question) /.test(frame));
}

function whenMade(name, listener) {
  const { get } = Object.getOwnPropertyDescriptor(process, name);
  let stream;
  Object.defineProperty(process, name, { get: () => stream || (listener((stream = get.call(process))), stream) });
}

whenMade("stdin", (stream) => {
  state.stdin = stream.on("newListener", (event) => /^(data|readable)$/.test(event) && reads());
});
before(fs, "readSync", (descriptor) => descriptor === 0 && reads());
for (const [name, descriptor] of [["stdout", 1], ["stderr", 2]]) {
  whenMade(name, (stream) => {
    writers[descriptor] = stream.write.bind(stream);
    before(stream, "write", () => {
      prints();
      seen("prints-itself");
    });
  });
}
before(process, "exit", () => {
  state.exits = true;
  seen("calls-exit");
});

// The common built-ins that Node 14 lacks. On Node 14 itself, a call is a crash.
const NEWER = [
  [String.prototype, "replaceAll", "at"],
  [Array.prototype, "at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"],
  [Object, "hasOwn", "groupBy"],
  [globalThis, "structuredClone"],
];
for (const [owner, ...names] of NEWER) {
  for (const name of names) before(owner, name, () => isOwn(stack()[4] || "") && seen("uses-newer", name));
}
process.on("uncaughtExceptionMonitor", (error) => {
  const [, name] = /(\w+) is not (a function|defined)/.exec(error && error.message) || [];
  if (NEWER.some(([owner, ...names]) => names.includes(name) && !owner[name])) {
    tell("uses-newer", name, error.stack.split("\n").find(isOwn));
  }
});

let draws = 0;
const drew = (least, most, result) => (draws += 1) <= 200 && tell("draws", `${least} ${most} ${result}`, caller());

function watchDraws(library) {
  const { Random } = library.Random ? library : library.default;
  const { pickNumberInRange } = Random;
  Random.pickNumberInRange = (least, most) => {
    const result = pickNumberInRange.call(Random, least, most);
    drew(least, most, result);
    return result;
  };
}

let library;
const load = Module._load;
Module._load = function (request, ...rest) {
  if (request !== LIBRARY && (installed || !request.startsWith(`${LIBRARY}/`))) return load.call(this, request, ...rest);
  if (!library && installed) watchDraws((library = load.call(this, request, ...rest)));
  return library || (library = require("./standin-library.cjs")({ tell, write, prints, drew, caller, state }));
};
const imported = (file) => import(require("url").pathToFileURL(file));
if (installed) setImmediate(() => process.mainModule || imported(installed).then(watchDraws, () => {}));

function begin(exported) {
  if (state.played) return;
  const App = exported.default || exported.App || exported;
  let constructorPlayed = false;
  before(App.prototype, "play", () => (constructorPlayed = true));
  const app = typeof App === "function" ? new App() : App;
  if (constructorPlayed || (state.printed && !app.play)) return;
  if (!app.play) throw new TypeError("src/App.js must export a class with a method play()");
  app.play();
}

// Once App.js has nothing more to do, it is plain whether it has played by itself.
let started = false;
function start() {
  if (started || state.played) return;
  started = true;
  const run = (exported) => setImmediate(begin, exported);
  if (process.mainModule) run(process.mainModule.exports);
  else imported(process.argv[1]).then(run);
}
process.once("beforeExit", start);
setTimeout(start, installed ? 50 : 1000).unref(); // Something may keep it busy for ever.
tell("watches");
