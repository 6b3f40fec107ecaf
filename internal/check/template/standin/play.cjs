// Node loads this before src/App.js. It starts the game if App.js does not.
const { tell, before, state } = require("./tell.cjs");
const { installed, imported } = require("./load.cjs");
require("./watch.cjs");

function begin(exported) {
  if (state.played) return;
  const App = exported.default || exported.App || exported;
  let constructorPlayed = false;
  before(App.prototype, "play", () => (constructorPlayed = true));
  const app = typeof App === "function" ? new App() : App;
  const isScript = state.printed && !app.play;
  if (constructorPlayed || isScript) return;
  if (!app.play && typeof App !== "function") tell("lacks-entry");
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
state.onOwnReader = () => setTimeout(start, 20); // Such a reader keeps Node from ever being idle.
