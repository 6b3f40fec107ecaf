// This file watches what the solution does apart from the library.
const fs = require("fs");
const { writers, callers, tell, beginReply, before, state, notePrint } = require("./tell.cjs");

// isByLibrary reports whether the library, ours or an installed one, has made the current call.
const isByLibrary = () => state.inLibrary || /node_modules.@woowacourse.mission-utils/.test(callers()[0]);

function reads() {
  if (state.ownReader || isByLibrary() || callers().length === 0) return;
  state.ownReader = true;
  state.onOwnReader();
  tell("reads-itself");
  tell("cannot-tell");
  if (state.stdin && state.stdin.ref) state.stdin.ref();
}

function whenMade(name, listener) {
  const { get } = Object.getOwnPropertyDescriptor(process, name);
  let stream;
  Object.defineProperty(process, name, { get: () => stream || (listener((stream = get.call(process))), stream) });
}

whenMade("stdin", (stream) => {
  state.stdin = stream.on("newListener", (event) => /^(data|readable)$/.test(event) && reads());
  before(stream, "push", beginReply);
});
before(fs, "readSync", (descriptor) => {
  if (descriptor !== 0) return;
  beginReply();
  reads();
});

let printsItself = false;
for (const [name, descriptor, kind] of [["stdout", 1, "prints"], ["stderr", 2, "warns"]]) {
  whenMade(name, (stream) => {
    writers[descriptor] = stream.write.bind(stream);
    before(stream, "write", () => {
      notePrint();
      if (state.inLibrary) return;
      tell(kind, { descriptor });
      if (printsItself || isByLibrary() || callers().length === 0) return;
      printsItself = true;
      tell("prints-itself");
    });
  });
}
before(process, "exit", () => {
  state.exits = true;
  if (!isByLibrary()) tell("calls-exit");
});

require("./newer.cjs");
tell("watches", { frames: [] });
