// This file asks a solution the three things that the template's own test asks, in the
// same way and in one process. It tells what came of each, and bridgegame judges that.
const fs = require("fs");
const path = require("path");
const util = require("util");
const { write, tell, tellWait, runAway } = require("./tell.cjs");
require("./load.cjs");
const { Console, Random } = require("./library.cjs");

const ESCAPES = /[\0-\x09\x0b-\x1f]/g;
const oneLine = (text) => text.replace(/[\0-\x1f]+/g, " ").slice(0, 300);

// Whatever a solution takes from Console while it loads is never answered or watched.
Console.readLine = () => {};
Console.print = () => {};
// The test looks when a call returns, so what fails later is not held against the solution.
process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});

// No solution that ends calls one of the test's functions so often.
const MOST_CALLS = 10000;

// inTurn returns a function that gives some values one by one, and then undefined.
function inTurn(values) {
  let calls = 0;
  return () => {
    calls += 1;
    if (calls > MOST_CALLS) runAway();
    return values[calls - 1];
  };
}

let App;
function makesBridge() {
  App = require(path.resolve("src/App"));
  const file = path.resolve("src/BridgeMaker");
  try {
    require.resolve(file);
  } catch {
    return tell("lacks", { detail: "src/BridgeMaker.js" });
  }
  const maker = require(file);
  if (!maker || typeof maker.makeBridge !== "function") return tell("lacks", { detail: "BridgeMaker.makeBridge(size, generate)" });
  const bridge = maker.makeBridge(3, inTurn([1, 0, 0]));
  const isOfStrings = Array.isArray(bridge) && Array.from(bridge).every((side) => typeof side === "string");
  const shown = isOfStrings ? `[${bridge.map((side) => JSON.stringify(side)).join(", ")}]` : util.inspect(bridge);
  return tell("returns", { detail: oneLine(shown) });
}

// plays gives each answer within the call that asks for it, and then shows what was printed.
function plays(answers) {
  if (typeof App !== "function") return tell("lacks", { detail: "module.exports = App;" });
  const printed = [];
  const nextAnswer = inTurn(answers);
  Console.print = (...values) => {
    if (printed.push(values) > MOST_CALLS) runAway();
  };
  Console.readLine = (_, callback) => {
    tell("reads");
    const answer = nextAnswer();
    if (answer !== undefined) callback(answer);
  };
  new App().play();
  // The test sees a colour code as text, so here it must not be obeyed either.
  return write(printed.map((values) => `${String(values).replace(ESCAPES, "\\e")}\n`).join(""));
}

function wins() {
  Random.pickNumberInRange = inTurn([1, 0, 1]);
  plays(["3", "U", "D", "U"]);
}

const refuses = () => plays(["a"]);

// ask asks each thing once bridgegame has taken in what came of the one before.
function ask([question, ...later]) {
  try {
    question();
  } catch (thrown) {
    const isError = thrown instanceof Error;
    tell("throws", { detail: oneLine(isError ? String(thrown) : util.inspect(thrown)), frames: isError ? String(thrown.stack).split("\n").slice(0, 12).map(oneLine) : [] });
  }
  tellWait();
  if (fs.readSync(0, Buffer.alloc(1), 0, 1) > 0 && later.length > 0) setImmediate(ask, later);
}

tell("watches", { frames: [] });
ask([makesBridge, wins, refuses]);
