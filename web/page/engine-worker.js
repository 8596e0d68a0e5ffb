// The engine's worker. Its first message is the compiled module, and each later one is a question.

import { initSync, WorkerSolver } from "./app.js";

/** @type {WorkerSolver | undefined} */
let solver;

// Whatever is thrown here reaches the page, which starts another worker.
self.onmessage = ({ data }) => {
  if (solver) {
    solver.solve(data, (answer, isLast) => postMessage({ answer, isLast }));
  } else {
    initSync({ module: data });
    solver = new WorkerSolver();
  }
};
self.onmessageerror = () => {
  throw new Error("the worker could not read a message");
};
