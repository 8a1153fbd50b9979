// The copy of the store in IndexedDB, which all tabs share. `docs/formats.md` describes it.
/** @import {App} from "./keypeg.js" */
import { NOT_SAVED } from "../../js/phrases.js";
import { NoWords } from "./words.js";

const [NAME, VERSION, RECORDS] = ["keypeg", 1, "records"];
/** @type {Record<string, string | undefined>} */
const CAUSES = {
  QuotaExceededError: "The browser's storage is full. Free some space, or export them in History.",
  VersionError: "They are kept by a newer keypeg. Close its tabs and open it again.",
};
const BLOCKED =
  "The browser does not let this site store data. Allow it, or export them in History.";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () =>
    request.result
      .createObjectStore(RECORDS, { keyPath: "key" })
      .createIndex("sequence", "sequence");
  return settled(request);
}

export class LastingCopy {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Each write has a higher sequence number than all before it. This is the last that was seen. */
  #sequence = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * Takes in what other tabs have stored, runs `step`, and stores what that changes, with no other
   * tab in between. If storage fails, `step` still runs, and its changes are stored with the next.
   * @param {() => string} step
   */
  async around(step) {
    /** @type {string | undefined} */
    let result;
    try {
      this.#database ??= await open();
      // A newer keypeg in another tab cannot migrate the database while it is open here.
      this.#database.onversionchange = () => this.close();
      const transaction = this.#database.transaction(RECORDS, "readwrite");
      const ended = new Promise(
        (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
      );
      const records = transaction.objectStore(RECORDS);
      const news = await settled(
        records.index("sequence").getAll(IDBKeyRange.lowerBound(this.#sequence, true)),
      );
      this.app.catchUp(JSON.stringify(news));
      this.#sequence = news.at(-1)?.sequence ?? this.#sequence;
      result = step();
      const [changes, sequence] = [JSON.parse(this.app.changes()), this.#sequence + 1];
      for (const record of changes) records.put({ ...record, sequence });
      if ((await ended).type === "abort") throw transaction.error;
      if (changes.length) this.#sequence = sequence;
      this.app.markStored();
      return { result, warning: null };
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof NoWords) throw error;
      this.close();
      const cause = (error instanceof DOMException && CAUSES[error.name]) || BLOCKED;
      return { result: result ?? step(), warning: `${NOT_SAVED} ${cause}` };
    }
  }

  close() {
    this.#database?.close();
    this.#database = undefined;
  }
}
