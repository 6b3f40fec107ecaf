// Loads the App.js that it is given and calls its play(), unless loading the
// file has already begun a game. A game has begun once it asks for anything.
const { resolve } = require("path");
const readline = require("readline");
const { pathToFileURL } = require("url");

let begun = false;
const { question } = readline.Interface.prototype;
readline.Interface.prototype.question = function (...args) {
  begun = true;
  return question.apply(this, args);
};
const { write } = process.stdout;
process.stdout.write = function (...args) {
  begun = begun || String(args[0]).includes("길이");
  return write.apply(this, args);
};

import(pathToFileURL(resolve(process.argv[2]))).then((loaded) => {
  setImmediate(() => {
    const exported = loaded.default || loaded;
    const App = exported.App || exported;
    if (begun) return;
    const app = typeof App === "function" ? new App() : App;
    if (!begun) app.play();
  });
});
