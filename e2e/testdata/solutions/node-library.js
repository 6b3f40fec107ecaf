// What the solution needs of an installed library.
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });

exports.Console = {
  readLine: (prompt, callback) => reader.question(prompt, callback),
  print: (line) => console.log(line),
  close: () => reader.close(),
};
exports.Random = { pickNumberInRange: () => Math.round(Math.random()) };
