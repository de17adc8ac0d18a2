// What both games have around the sheet: the players, the speech, the clock, cards and the sum.

/** @import { ClockState } from "./link.js" */
/** @import { Dialog, Player, View } from "./views.js" */
import { html } from "./dom.js";
import { ownButton } from "./lobby.js";
import { animal, art, button, die, portrait, rowOf } from "./pieces.js";
import { t } from "./texts.js";

const WARNING_SECONDS = 10;
const CLOCK_ART = { thinking: "hourglass", typing: "pencil", placing: "pause" };

/**
 * @param {View} view
 * @param {number} viewed whose sheet is shown
 */
export function header(view, viewed) {
  const { players, round } = view;
  const shared = view.sheets.length === 1;
  const faces = players.map((it) => html("span", { class: it.due && "due" }, portrait(it.picture)));
  const help = { "data-act": "help", "aria-label": t("help") };
  return html(
    "header",
    {},
    shared
      ? html("div.chip.team", {}, html("div.faces", {}, faces), standing(players[0]))
      : players.map((player, seat) => chip(view, player, seat, seat === viewed)),
    round && html("div.round", {}, html("small", {}, t("round")), round),
    button(view, { name: "undo", art: "undo", tint: "sand" }),
    html("button.plate.wordless.tint-slate", help, art("question")),
  );
}

/**
 * @param {View} view
 * @param {Player} player
 * @param {number} seat
 * @param {boolean} viewed
 */
function chip(view, player, seat, viewed) {
  const won = view.result?.sums[player.sheet].won;
  const tint = player.due || won ? "gold" : viewed ? "paper" : "slate";
  const attributes = {
    class: `tint-${tint} ${player.due ? "due" : ""} of-${view.players.length}`,
    "data-act": `look-${seat}`,
    "aria-label": `${player.name}: ${player.points}`,
    "aria-pressed": String(viewed),
  };
  const words = html("span.words", {}, html("span.name", {}, player.name), standing(player));
  const own = seat === view.seat && html("span.you", {}, t("you"));
  return html("button.plate.chip", attributes, portrait(player.picture), words, own);
}

/** @param {Player} player */
function standing({ points, empty }) {
  const score = html("b", { class: signed(points).length > 2 && "long" }, signed(points));
  return html("span.standing", {}, score, html("small", {}, empty));
}

/** @param {number} points */
function signed(points) {
  return String(points).replace("-", "−");
}

/**
 * @param {View} view
 * @param {ClockState | null} clock
 * @param {import("./dom.js").Child} below what stands under the prompt, in place of the note
 */
export function speech(view, clock, below = null) {
  return html(
    "div.speech",
    { class: view.trying && "private" },
    art(animal(view.players[view.speaker].picture), "speaker"),
    html(
      "div.bubble",
      {},
      html("p.prompt", { "aria-live": "polite" }, view.prompt),
      below || (view.note && html("p.note", {}, view.note)),
    ),
    clock && timer(clock),
  );
}

/** @param {ClockState} clock */
function timer({ seconds, timing }) {
  const whole = Math.ceil(seconds);
  const late = timing !== "placing" && whole <= WARNING_SECONDS;
  const digits = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  return html("div.clock", { role: "timer", class: late && "late" }, art(CLOCK_ART[timing]), digits);
}

/**
 * In place of the seat's own controls, while another's sheet is shown.
 * @param {View} view
 * @param {number} viewed
 * @param {ClockState | null} clock
 */
export function glance(view, viewed, clock) {
  const { name, picture } = view.players[viewed];
  return [
    html("div.glance", {}, portrait(picture), html("b", {}, name), clock && timer(clock)),
    html("div.actions", {}, ownButton("mine", "gold", "back")),
  ];
}

/**
 * @param {View} view
 * @param {NonNullable<View["result"]>} result
 * @param {number} viewed
 */
export function finalSum(view, { verdict, sums }, viewed) {
  const { name, sheet } = view.players[viewed];
  const { lines, total, won } = sums[sheet];
  const whose = sums.length < view.players.length ? t("everybody") : name;
  const rows = lines.map(({ label, mark, points }) =>
    html("li", {}, mark && art(`mark-${mark}`), html("span", {}, label), html("b", {}, signed(points))),
  );
  return [
    html("h2.verdict", {}, art("top_star"), html("span", {}, verdict), art("top_star")),
    html(
      "div.sum",
      { class: won && "won" },
      html("ul", {}, rows),
      html("p", {}, html("span", {}, whose), html("b", {}, signed(total))),
    ),
  ];
}

/**
 * @param {View} view
 * @param {Dialog} dialog
 */
export function question(view, dialog) {
  return card(
    dialog.heading,
    ...(dialog.lines ?? []).map((line) => html("p", {}, line)),
    rowOf(view, "row", dialog.row, die),
    rowOf(view, "keys", dialog.keys, die),
    rowOf(view, "choices", dialog.choices, button),
    rowOf(view, "options", dialog.options, button),
    rowOf(view, "actions", dialog.actions, button),
  );
}

/** @param {View} view */
export function help(view) {
  const buttons = [ownButton("language", "sand"), ownButton("leave", "sand")];
  return card(
    view.players[view.seat].name,
    html("div.advice", {}, art("owl"), html("p", {}, view.advice)),
    html("div.options", {}, ownButton("close", "gold", "back"), buttons),
  );
}

/**
 * @param {string} heading
 * @param {import("./dom.js").Child[]} content
 */
function card(heading, ...content) {
  const attributes = { role: "dialog", "aria-modal": true, "aria-label": heading };
  return html("div.veil", {}, html("div.card", attributes, html("h2", {}, heading), content));
}
