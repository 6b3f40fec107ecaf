// This file asks a solution what the template's own test asks, in the same way and in one
// process. Each argument is a part, as "name:numbers:answers". It tells what came of each,
// and bridgegame judges that.
const path = require("path");
const { Script, compileFunction } = require("vm");
const { tell, beginReply, exit, runAway, before, state } = require("./tell.cjs");
require("./load.cjs");
require("./watch.cjs");
const { Console, Random } = require("./library.cjs");

const Module = module.constructor;
const inspect = (value) => require("util").inspect(value); // It is slow to load, and a right solution needs none.
const oneLine = (text) => text.replace(/[\0-\x1f]+/g, " ").slice(0, 300);

// Jest parses each file as a module, and then runs it as it is. A block of strict code refuses the same.
before(Module.prototype, "_compile", (source, filename) => {
  if (path.relative(".", filename).split(path.sep).includes("node_modules")) return;
  const code = source.replace(/^\ufeff?#!/, "//");
  try {
    new Script(`"use strict"; {${code}\n}`, { filename });
  } catch (onlyIfStrict) {
    compileFunction(code, [], { filename }); // A plain syntax error is thrown here, in the words of ordinary play.
    tell("not-strict", { detail: oneLine(String(onlyIfStrict)), frames: onlyIfStrict.stack.split("\n", 1) });
    throw onlyIfStrict;
  }
});

// No solution that ends calls one of the test's functions so often.
const MOST_CALLS = 10000;

// inTurn returns a function that gives some values one by one, and then undefined.
function inTurn(values, event) {
  let calls = 0;
  return () => {
    tell(event);
    calls += 1;
    if (calls > MOST_CALLS) runAway();
    return values[calls - 1];
  };
}

// printed holds the arguments of each call of Console.print in the current part.
let printed = [];
function spy(...values) {
  if (printed.push(values) > MOST_CALLS) runAway();
}

// endPart tells what the test sees when it looks. It joins the calls with nothing between
// them, so each line of each is told as it is.
function endPart() {
  for (const values of printed.splice(0)) {
    for (const piece of String(values).match(/[^\n]{1,2000}\n?|\n/gu) || []) {
      tell("captures", { detail: piece.replace(/[\0-\x1f%]/g, encodeURIComponent), frames: [], most: Infinity });
    }
  }
  tell("has-asked", { frames: [] });
}

let App;
let BridgeMaker;
// fromTest requires a file as the template's test does. The test's own folder may have been
// deleted, and Node 14 finds nothing from a folder that is not there, so the solution's is taken.
const testFile = new Module(path.resolve("ApplicationTest.js"));
testFile.filename = testFile.id;
function fromTest(name) {
  try {
    return testFile.require(`./src/${name}`);
  } catch (thrown) {
    if (String(thrown).includes(`module './src/${name}'`)) tell("lacks", { detail: `src/${name}.js` });
    throw thrown;
  }
}

// plays gives each answer within the call that asks for it.
function plays(answers) {
  const nextAnswer = inTurn(answers, "reads");
  Console.print = spy;
  Console.readLine = (_, callback) => {
    const answer = nextAnswer();
    if (answer !== undefined) callback(answer);
  };
  if (typeof App === "function") new App().play();
  else tell("lacks", { detail: "module.exports = App;" });
}

const questions = {
  loading() {
    App = fromTest("App");
    BridgeMaker = fromTest("BridgeMaker");
  },
  bridge(numbers) {
    if (!BridgeMaker || typeof BridgeMaker.makeBridge !== "function") return tell("lacks", { detail: "BridgeMaker.makeBridge(size, generate)" });
    const bridge = BridgeMaker.makeBridge(numbers.length, inTurn(numbers, "takes-number"));
    const isOfStrings = Array.isArray(bridge) && Array.from(bridge).every((side) => typeof side === "string");
    const shown = isOfStrings ? `[${bridge.map((side) => JSON.stringify(side)).join(", ")}]` : inspect(bridge);
    return tell("returns", { detail: oneLine(shown) });
  },
  win(numbers, answers) {
    Random.pickNumberInRange = inTurn(numbers, "takes-number");
    plays(answers);
  },
  refusal: (_, answers) => plays(answers),
};

function tellThrown(thrown) {
  const isError = thrown instanceof Error;
  const frames = isError ? String(thrown.stack).split("\n", 20).map(oneLine) : [];
  tell("throws", { detail: oneLine(isError || typeof thrown === "string" ? String(thrown) : inspect(thrown)), frames });
}

const parts = process.argv.splice(2);
function askNext() {
  if (parts.length === 0) exit(0);
  const [name, numbers, answers] = parts.shift().split(":");
  beginReply();
  printed = [];
  tell("asks", { detail: name, frames: [] });
  try {
    questions[name](numbers.split(",").map(Number), answers.split(","));
  } catch (thrown) {
    tellThrown(thrown);
    if (name === "loading") parts.length = 0;
  }
  endPart();
}

// A call that would never return to the test has the other parts asked from within it.
function giveUp() {
  endPart();
  for (;;) askNext();
}
state.isTested = true;
state.onRunAway = giveUp;
before(require("fs"), "readSync", (descriptor) => descriptor === 0 && runAway()); // It would wait for ever.
process.exit = () => {
  tell("calls-exit");
  giveUp();
};

// The test looks when a call returns, so what fails later is not held against the solution.
process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});

// Promises get their turn between two parts, as in jest.
(function askAll() {
  askNext();
  setImmediate(askAll);
})();
