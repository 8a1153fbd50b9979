// Keeping the solver's sheet between requests. Each tab has its own.
/** @import {SheetRequest} from "../types.js" */
import * as api from "./api.js";
import { keep, kept } from "./kept.js";

/**
 * Sends `request` with this tab's sheet. A new tab starts empty, and Undo there brings back the sheet
 * that was last worked on.
 * @param {SheetRequest} request
 * @param {AbortSignal} [signal]
 */
export async function sendToSheet(request, signal) {
  const own = kept("sheet", "sessionStorage");
  const reply = await api.sheet(
    own ? { ...request, sheet: own } : { ...request, earlier: kept("sheet") },
    signal,
  );
  keep("sheet", reply.sheet, "sessionStorage");
  if (reply.view.rows.length || reply.view.text) keep("sheet", reply.sheet);
  return reply;
}
