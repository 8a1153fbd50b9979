// A worker that runs tasks. It is ended to cancel one.
import { initSync, think } from "./keypeg.js";

self.onmessage = ({ data: module }) => {
  const { memory } = initSync({ module });
  self.onmessage = ({ data: task }) =>
    postMessage({ output: think(task), bytes: memory.buffer.byteLength });
};
