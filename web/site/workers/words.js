// Fetching an English word list when it is first needed, and keeping it for use offline.

export class NoWords extends Error {
  message = "The word list could not be fetched. Go online once, and it will be kept.";
}

/** keypeg asks in the middle of its work, so the worker has to wait. @param {number} length */
function fetchWords(length) {
  // The lists never change, so they lie outside the folder of this version.
  const address = new URL(`../../../words/english-${length}.txt`, import.meta.url);
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  try {
    request.send();
  } catch {
    throw new NoWords();
  }
  // Some hosts and networks answer any address with a page.
  const list = request.responseText;
  if (request.status !== 200 || !/^[a-z\n]+$/.test(list)) throw new NoWords();
  self.caches
    ?.open("keypeg words")
    .then((cache) => cache.put(address, new Response(list)))
    .catch(() => {});
  return list;
}

Object.assign(self, { fetchWords });
