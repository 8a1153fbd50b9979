// What crates/wasm exports. `cargo xtask site` generates the module itself.
export function initSync(from: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
export function think(task: string): string;
export class App {
  constructor(entropy: Uint8Array);
  catchUp(records: string, isAnother: boolean): void;
  changes(): string;
  markStored(): void;
  handle(method: string, target: string, body: string, keepsParts: boolean): string;
  finish(output: string, keepsParts: boolean): string;
}

// What it puts before the service worker.
declare global {
  const VERSION: string;
  const FILES: string[];
}
