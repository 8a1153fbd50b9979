// The copy of the store in IndexedDB, which all tabs share. `docs/formats.md` describes it.
/** @import {App} from "./keypeg.js" */
import { NOT_SAVED } from "../../js/phrases.js";

const [NAME, VERSION, RECORDS] = ["keypeg", 2, "records"];
/** The key of the record that tells this store from one that was here before it. */
const IDENTITY = "identity";
/** A browser may drop a connection at any time, and a new one then works. */
const TRIES = 2;

const BLOCKED =
  "The browser does not let this site store data. Allow it, or export them in History.";
/** The faults that trying again does not mend. @type {Record<string, string | undefined>} */
const LASTING_FAULTS = {
  SecurityError: BLOCKED,
  ReferenceError: BLOCKED,
  TypeError: BLOCKED,
  VersionError: "They are kept by a newer keypeg. Close its tabs and open it again.",
};
const FULL = "The browser's storage is full. Free some space, or export them in History.";
const FAILING =
  "The browser's storage has failed. keypeg keeps trying. To be safe, export them in History.";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open(NAME, VERSION);
  // The records of version 1 are brought up to date as they are read.
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion > 0) return;
    request.result
      .createObjectStore(RECORDS, { keyPath: "key" })
      .createIndex("sequence", "sequence");
  };
  return settled(request);
}

export class LastingCopy {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Each write has a higher sequence number than all before it. This is the last that was seen. */
  #sequence = 0;
  /** That of the store which the app has caught up with. @type {string | undefined} */
  #identity;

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
    const runOnce = () => (result ??= step());
    let fault = "";
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        await this.#transact(runOnce);
        return { result: runOnce(), warning: null, mayRecover: false };
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        this.#close();
        fault = error instanceof Error ? error.name : "";
      }
    }
    const cause = LASTING_FAULTS[fault] ?? (fault === "QuotaExceededError" ? FULL : FAILING);
    const warning = `${NOT_SAVED} ${cause}`;
    return { result: runOnce(), warning, mayRecover: !LASTING_FAULTS[fault] };
  }

  /** @param {() => void} step */
  async #transact(step) {
    this.#database ??= await open();
    // While it is open here, it can be neither migrated by a newer keypeg nor deleted.
    this.#database.onversionchange = () => this.#close();
    const transaction = this.#database.transaction(RECORDS, "readwrite");
    const ended = new Promise(
      (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
    );
    const records = transaction.objectStore(RECORDS);
    await this.#catchUp(records);
    step();
    const [changes, sequence] = [JSON.parse(this.app.changes()), this.#sequence + 1];
    for (const record of changes) records.put({ ...record, sequence });
    if ((await ended).type === "abort") throw transaction.error;
    if (changes.length) this.#sequence = sequence;
    this.app.markStored();
  }

  /** @param {IDBObjectStore} records */
  async #catchUp(records) {
    let identity = (await settled(records.get(IDENTITY)))?.value;
    if (!identity) {
      identity = crypto.getRandomValues(new Uint32Array(4)).join("-");
      records.put({ key: IDENTITY, value: identity });
    }
    const isAnother = identity !== this.#identity;
    const seen = isAnother ? 0 : this.#sequence;
    const news = await settled(
      records.index("sequence").getAll(IDBKeyRange.lowerBound(seen, true)),
    );
    this.app.catchUp(JSON.stringify(news), isAnother);
    [this.#identity, this.#sequence] = [identity, news.at(-1)?.sequence ?? seen];
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }
}
