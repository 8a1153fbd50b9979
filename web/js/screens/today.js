// The day's home: each daily with its streak, and a calendar of past days.
/** @import {Screen} from "../lib/dom.js" */
/** @import {CalendarDay, Daily, DayState} from "../types.js" */
import { share } from "../dialogs/links.js";
import { startAndPlay } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { onTick, timeToMidnight } from "../lib/clock.js";
import { button, el, field, fill, page, select } from "../lib/dom.js";
import { tabs } from "../lib/kept.js";
import { Toast } from "../lib/toast.js";

/** @typedef {(daily: Daily, day: CalendarDay) => unknown} Open */

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
/** A day's sign, and what that means. @type {Record<DayState, [string, string]>} */
const STATES = {
  won: ["✓", "won on its day"],
  done: ["+", "won otherwise"],
  lost: ["×", "lost"],
  begun: ["…", "begun"],
  new: ["", "not played"],
};

/** @type {(daily: Daily, open: Open) => HTMLElement} */
function card(daily, open) {
  const day = daily.days[daily.days.length - 1];
  const { state } = day;
  const label = state === "new" ? "Play" : state === "begun" ? "Go on" : "Result";
  return el(
    "section",
    { class: `daily card ${state}`, "aria-label": daily.title },
    el(
      "div",
      {},
      el("h2", {}, daily.title),
      el("p", { class: "standing" }, `${daily.status} ${STATES[state][0]}`),
      el("p", { class: "muted" }, daily.streak),
    ),
    button({ class: "quiet" }, () => share(daily.id, daily.share), "Share"),
    button({ class: !daily.share && "main" }, () => open(daily, day), label),
  );
}

/** @type {(daily: Daily, open: Open) => HTMLElement} */
function calendar(daily, open) {
  /** @type {(day: CalendarDay, index: number) => HTMLElement} */
  const day = ({ date, state }, index) =>
    button(
      {
        class: state,
        "aria-label": `${DAY.format(new Date(date))}, ${STATES[state][1]}`,
        "--weekday": (index % WEEKDAYS.length) + 1,
      },
      () => open(daily, daily.days[index]),
      String(new Date(date).getUTCDate()),
      el("small", {}, STATES[state][0]),
    );
  const names = WEEKDAYS.map((name) => el("small", { class: "muted", "aria-hidden": true }, name));
  const cells = daily.days.flatMap((one, index) => [
    one.month && el("h3", {}, one.month),
    day(one, index),
  ]);
  return el("div", { class: "days" }, ...names, ...cells);
}

/** @type {Screen} */
export async function today(root, signal) {
  const [toast, countdown] = [new Toast(), el("span")];
  /** @type {Open} */
  const open = ({ rules, is_puzzle }, { date, state }) => {
    const kind = is_puzzle ? "daily-puzzle" : "daily";
    return toast.run(() => startAndPlay({ kind, rules, date }, signal, state !== "new"));
  };
  const count = () => (countdown.textContent = `New ones come in ${timeToMidnight()}.`);
  let shown = "";

  async function draw() {
    const news = await api.today();
    if (signal.aborted || JSON.stringify(news) === shown) return;
    shown = JSON.stringify(news);
    const { heading, dailies } = news;
    const [which, days] = [
      select(
        dailies.map(({ title }) => [title, title]),
        "",
      ),
      el("div"),
    ];
    const drawDays = () => fill(days, calendar(dailies[which.selectedIndex], open));
    which.addEventListener("change", drawDays);
    drawDays();
    const legend = Object.values(STATES).flatMap(([sign, words]) =>
      sign ? [`${sign} ${words}`] : [],
    );
    fill(
      root,
      page(
        "Today",
        el("p", {}, el("b", {}, `${heading}. `), countdown),
        el("div", { class: "stack dailies" }, ...dailies.map((daily) => card(daily, open))),
        field("Past days of", which),
        days,
        el("p", { class: "muted" }, `${legend.join(", ")}. Games has the dailies of other boards.`),
        toast.element,
      ),
    );
  }

  const redraw = () => draw().catch(api.reasonOf);
  onTick(signal, (isNewDay) => (isNewDay ? redraw().then(count) : count()));
  tabs?.addEventListener("message", redraw, { signal });
  addEventListener("focus", redraw, { signal });
  count();
  await draw();
}
