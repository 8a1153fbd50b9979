// A worker that runs tasks. It is ended to cancel one.
import { initSync, think } from "./keypeg.js";
import { NoWords } from "./words.js";

self.onmessage = ({ data: module }) => {
  const { memory } = initSync({ module });
  self.onmessage = ({ data: task }) => {
    try {
      postMessage({ thought: think(task), bytes: memory.buffer.byteLength });
    } catch (error) {
      if (!(error instanceof NoWords)) throw error;
      postMessage({ reason: error.message });
    }
  };
};
