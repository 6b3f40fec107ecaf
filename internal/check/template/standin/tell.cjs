// This file tells bridgegame what the solution does, and from where.
const fs = require("fs");
const path = require("path");

// Node's streams cost a third of its start, so each is made only if the solution wants it.
// An event goes the same way as the output, so that the two stay in order.
const writers = [null, ...[1, 2].map((descriptor) => (text) => fs.writeSync(descriptor, text))];
const write = (text, descriptor = 1) => writers[descriptor](text);

// In a crash, Node's frames and ours must not push the solution's out of the trace.
Error.stackTraceLimit = 30;

// stack returns the calls that led to a function of ours, the latest first.
function stack(upTo, depth) {
  const { stackTraceLimit, prepareStackTrace } = Error;
  const trace = {};
  Error.stackTraceLimit = depth;
  Error.prepareStackTrace = (_, calls) => calls;
  Error.captureStackTrace(trace, upTo);
  const calls = trace.stack;
  Error.stackTraceLimit = stackTraceLimit;
  Error.prepareStackTrace = prepareStackTrace;
  return calls;
}

const OURS = __dirname + path.sep;
const isOurs = (file) => file.startsWith(OURS);
// Node's own modules and the built-in functions have no file on the disk.
const isOnDisk = (file) => path.isAbsolute(file) || file.startsWith("file:");

// callers returns the frames that may be the solution's. Bridgegame knows its files, and decides.
function callers() {
  const frames = [];
  for (const call of stack(callers, 20)) {
    const file = call.getFileName() || "";
    if (!isOurs(file) && isOnDisk(file)) frames.push(`${file}:${call.getLineNumber()}:${call.getColumnNumber()}`);
  }
  return frames;
}

// directCaller returns the frame of the one call that reached our code, if a file made it.
function directCaller() {
  const call = stack(directCaller, 4).find((each) => !isOurs(each.getFileName() || ""));
  return call && isOnDisk(call.getFileName() || "") ? [`${call.getFileName()}:${call.getLineNumber()}`] : [];
}

// A flood must stay quick, so one reply tells only so many events of each kind.
const MOST_IN_A_REPLY = 100;
const told = new Map();

// tell tells of the current call. What that call prints goes with the event, which saves a write.
function tell(kind, { detail = "", frames, descriptor = 1, printed = "", most = MOST_IN_A_REPLY } = {}) {
  told.set(kind, (told.get(kind) || 0) + 1);
  const event = told.get(kind) > most ? "" : `\x1b_standin\t${[kind, detail, ...(frames || callers())].join("\t")}\x1b\\`;
  if (event || printed) write(event + printed, descriptor);
}

let draws = 0; // in this reply
function beginReply() {
  told.clear();
  draws = 0;
}

// The wait is told on both streams, so that all that was printed on each comes before it.
function tellWait() {
  beginReply();
  for (const descriptor of [1, 2]) tell("waits", { frames: [], descriptor });
}

// runAway ends a loop that has shown itself to be endless. No catch of the solution can stop that.
const exit = process.exit.bind(process);
function runAway(calls) {
  tell("runs-away", { detail: calls });
  state.onRunAway();
  exit(1);
}

// A bridge has 20 cells at most, so a loop that draws this often between two questions has no end.
const MOST_DRAWS = 10000;
function countDraw() {
  draws += 1;
  if (draws >= MOST_DRAWS) runAway("draws");
}

function tellDraw(least, most, result) {
  tell("draws", { detail: `${least} ${most} ${result}` });
  countDraw();
}

// before has a listener hear of each call of a method, if there is such a method.
function before(owner, name, listener) {
  const original = owner && owner[name];
  if (!original) return;
  const value = function (...args) {
    listener(...args);
    return original.apply(this, args);
  };
  Reflect.defineProperty(owner, name, { value, writable: true, configurable: true });
}

// state is what the stand-in's files know of the game so far.
const state = {
  printed: false, played: false, ownReader: false, inLibrary: false, exits: false, stdin: null,
  isTested: false, // The template's test is being asked, so nobody types.
  onOwnReader() {},
  onRunAway() {},
};

// A line that is printed while App.js loads is no game yet, unless it plays or asks.
function notePrint() {
  state.printed = true;
  state.played = state.played || stack(notePrint, 30).some((call) => /(^|[. ])(play|question) /.test(call));
}

module.exports = { writers, callers, directCaller, tell, beginReply, tellWait, exit, runAway, countDraw, tellDraw, before, state, notePrint };
