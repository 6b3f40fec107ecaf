// A stand-in for the assignment's npm package, with the three calls that a solution uses.
const lines = require("readline").createInterface(process.stdin, process.stdout);

exports.Console = {
  print: console.log,
  readLine: lines.question.bind(lines),
  close: lines.close.bind(lines),
};
