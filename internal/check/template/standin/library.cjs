// The stand-in for version 1.0 of @woowacourse/mission-utils. It refuses what the
// real one refuses, since a lenient stand-in would hide a real crash.
const fs = require("fs");
const { tell, tellWait, countDraw, tellDraw, state, notePrint } = require("./tell.cjs");

const demand = (holds, message) => {
  if (!holds) throw new Error(message);
};
const inLibrary = (action) => {
  state.inLibrary = true;
  try {
    return action();
  } finally {
    state.inLibrary = false;
  }
};

let question = null; // that is open
let closed = false;
let reader;

function answer(line) {
  const { callback } = question || {};
  question = null;
  if (reader && !state.ownReader) process.stdin.unref();
  if (callback) callback(line);
}

// Once the solution has nothing more to do for now, it waits.
function wait() {
  if (closed || state.isTested) return;
  if (!state.ownReader) tellWait();
  if (state.stdin) {
    reader = reader || inLibrary(() => require("readline").createInterface({ input: process.stdin })).on("line", answer);
    process.stdin.ref();
    return;
  }
  const typed = Buffer.alloc(256); // One answer is typed for each wait.
  const size = inLibrary(() => fs.readSync(0, typed, 0, typed.length));
  if (size > 0) answer(typed.toString("utf8", 0, size - 1));
}

// The real one opens its reader as it loads, which then keeps Node running.
process.on("exit", (code) => {
  const stopped = state.stdin && (state.stdin.readableFlowing === false || state.stdin.destroyed);
  if (code === 0 && !closed && !stopped && !state.exits && !state.ownReader) tell("leaves-open");
});

class Console {
  static readLine(...args) {
    const [query, callback] = args;
    demand(args.length === 2, "Console.readLine takes exactly two arguments: a prompt and a callback");
    demand(typeof query === "string", "the prompt of Console.readLine must be a string");
    demand(typeof callback === "function", "the callback of Console.readLine must be a function");
    demand(callback.length === 1, "the callback of Console.readLine must have exactly one parameter");
    state.played = true;
    // Node 14 prints the prompt of a closed reader, and never answers. Later versions throw.
    if (closed) return tell("asks-closed", { printed: query });
    // As in Node, a question that is asked while one is open only repeats that one.
    if (question) tell("asks-again", { detail: query.replace(/[\0-\x1f]+/g, " ").slice(0, 300) });
    else setImmediate(wait);
    question = question || { query, callback };
    tell("reads", { printed: question.query });
  }

  static print(message) {
    const isText = typeof message === "string";
    notePrint();
    tell("prints", { printed: isText ? `${message}\n` : "" });
    if (!isText) inLibrary(() => console.log(message));
  }

  static close() {
    if (!closed) tell(question ? "closes-early" : "closes");
    closed = true;
    if (reader) reader.close();
  }
}

// A draw takes as many of the dictated bits as its range needs.
const bits = process.env.BRIDGEGAME_BITS;
let used = 0;
function below(size) {
  let n = 0;
  for (let reach = 1; reach < size; reach *= 2) n = 2 * n + Number(bits[used++ % bits.length]);
  return n % size;
}
const areNumbers = (values) => values.every((value) => typeof value === "number");
const demandList = (list) => demand(Array.isArray(list) && list.length > 0 && areNumbers(list), "the list must be an array of numbers, and not empty");

class Random {
  static pickNumberInRange(least, most) {
    demand(areNumbers([least, most]), "the ends of the range must be numbers");
    demand(!(least < Number.MIN_SAFE_INTEGER || most > Number.MAX_SAFE_INTEGER), "the ends of the range must be safe integers");
    demand(!(least > most), "the start of the range must not be past its end");
    const result = Math.ceil(least) + below(Math.ceil(most + 1 - Math.ceil(least)) || 1);
    tellDraw(least, most, result);
    return result;
  }

  static pickNumberInList(list) {
    demandList(list);
    return list[Random.pickNumberInRange(0, list.length - 1)];
  }

  static pickUniqueNumbersInRange(least, most, count) {
    demand(areNumbers([least, most, count]), "the ends of the range and the count must be numbers");
    demand(!(count < 0 || count > most - least + 1), "the count must be from 0 to the size of the range");
    return Random.shuffle(Array.from({ length: most - least + 1 }, (_, i) => least + i)).slice(0, count);
  }

  static shuffle(list) {
    demandList(list);
    countDraw();
    for (let i = list.length - 1; i > 0; i -= 1) list.push(...list.splice(below(i + 1), 1));
    return list;
  }
}

module.exports = { Console, Random };
