// The stand-in for version 1.0 of @woowacourse/mission-utils. It refuses what the
// real one refuses, since a lenient stand-in would hide a real crash.
module.exports = ({ tell, drew, caller, state }) => {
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

  // The real one also opens its reader as it loads.
  const reader = inLibrary(() => require("readline").createInterface({ input: process.stdin, output: process.stdout }));
  let closed = false;
  let asking = false;

  // With no question open, the input must not keep Node running: that it would is told instead.
  function settle() {
    if (state.ownReader) return;
    if (!asking || closed) return void process.stdin.unref();
    process.stdin.ref();
    tell("waits", "", "", 0);
    tell("waits");
  }
  if (!state.ownReader) process.stdin.unref();
  process.on("exit", (code) => {
    if (code === 0 && !closed && !state.exits && !state.ownReader && process.stdin.readableFlowing && !process.stdin.destroyed) tell("leaves-open");
  });

  class Console {
    static readLine(...args) {
      const [query, callback] = args;
      demand(args.length === 2, "Console.readLine takes exactly two arguments: a prompt and a callback");
      demand(typeof query === "string", "the prompt of Console.readLine must be a string");
      demand(typeof callback === "function", "the callback of Console.readLine must be a function");
      demand(callback.length === 1, "the callback of Console.readLine must have exactly one parameter");
      state.played = true;
      inLibrary(() =>
        reader.question(query, (answer) => {
          asking = false;
          if (!state.ownReader) process.stdin.unref();
          callback(answer);
        })
      );
      if (!asking) setImmediate(settle);
      asking = true;
    }

    static print(message) {
      if (message instanceof Error || (typeof message === "string" && /^\s*\w*Error: /.test(message))) tell("prints-error", "", caller());
      inLibrary(() => console.log(message));
    }

    static close() {
      closed = true;
      reader.close();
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
      drew(least, most, result);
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
      for (let i = list.length - 1; i > 0; i -= 1) list.push(...list.splice(below(i + 1), 1));
      return list;
    }
  }

  return { Console, Random };
};
