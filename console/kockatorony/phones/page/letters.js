// Letters: the sheet with its tally, and under it the meadow where a word is made.

/** @import { ClockState } from "./link.js" */
/** @import { Control, LettersView, View } from "./views.js" */
import { html, still } from "./dom.js";
import { art, button, cellsOffered, die, portrait, rowOf, tappable } from "./pieces.js";
import { drawSheet, tallyParts } from "./sheet.js";
import { speech } from "./table.js";

/**
 * @param {LettersView} view
 * @param {number} index of the sheet to show
 */
export function board(view, index) {
  const own = index === view.players[view.seat].sheet;
  const sheet = view.sheets[index];
  const pencilled = own ? view.pencilled : undefined;
  const cells = own ? cellsOffered(view) : [];
  const opens = own && view.taps.includes("word-rows");
  const frame = () =>
    html("div.frame", { class: cells.length > 0 && "traced" }, drawSheet(sheet, pencilled, cells));
  const tally = () =>
    opens
      ? tappable(view, { name: "word-rows" }, "tally", ...tallyParts(sheet.tally), art("pencil", "badge"))
      : html("div.tally", {}, tallyParts(sheet.tally));
  return html(
    "div.board",
    { class: pencilled ? "placing" : own && (view.word || view.counts || view.mates) && "busy" },
    still("sheet", [sheet.rows, sheet.words, sheet.circled, pencilled, cells], frame),
    still("tally", [sheet.tally, opens], tally),
  );
}

/**
 * @param {LettersView} view
 * @param {ClockState | null} clock
 */
export function pane(view, clock) {
  const choosesColour = view.pencilled && view.choices?.length;
  const dice = [...(view.tray ?? []), ...(view.old ?? [])];
  return html(
    "div.pane",
    { class: view.pencilled ? `steady ${choosesColour ? "joker" : ""}` : view.pebbles && "spelling" },
    speech(view, clock, begunWord(view) || (!choosesColour && view.gain && html("p.gain", {}, view.gain))),
    rowOf(view, "row", view.row, die),
    !choosesColour && spelt(view),
    rowOf(view, view.old?.length ? "tray.crowded" : "tray", dice, die),
    rowOf(view, "tray.crowded", view.tiles, die),
    rowOf(view, "pebbles", view.pebbles, pebble),
    rowOf(view, "mates", view.mates, teammate),
    rowOf(view, "counts", view.counts, colourWord),
    rowOf(view, "choices", view.choices, button),
    rowOf(view, view.word && view.actions?.length === 4 ? "actions.crowded" : "actions", view.actions, button),
  );
}

/** @param {LettersView} view */
function begunWord({ word }) {
  if (!word) {
    return null;
  }
  const long = word.before.length + word.after.length + word.hint.length / 2 > 12;
  return html(
    "p.begun",
    { class: long && "long" },
    word.handicap && art(word.handicap, "badge"),
    html("b", {}, word.before, html("i.caret"), word.after),
    word.plus && html("span.plus", {}, "+1"),
    word.hint && html("span.pattern", {}, word.hint),
  );
}

/** @param {LettersView} view */
function spelt(view) {
  const row = rowOf(view, view.pencilled ? "spelt" : "spelt.written", view.spelt, die);
  if (row && view.star && view.star > 0) {
    row.append(html("span.star", {}, art("top_star"), html("b", {}, `+${view.star}`)));
  }
  return row;
}

/**
 * @param {View} view
 * @param {Control} key
 */
function pebble(view, key) {
  return key.art
    ? tappable(view, key, "pebble", art(key.art))
    : tappable(view, { ...key, tint: "" }, "pebble", key.label);
}

/**
 * @param {View} view
 * @param {Control} mate
 */
function teammate(view, mate) {
  const { name, picture } = view.players[mate.seat ?? 0];
  const dice = html("b", {}, mate.label || "–");
  return tappable(view, mate, "plate", portrait(picture), html("small", {}, name), dice);
}

/**
 * @param {View} view
 * @param {NonNullable<LettersView["counts"]>[number]} word
 */
function colourWord(view, { mark, keys, points }) {
  const letters = html("span.counted", {}, keys.map((key) => die(view, key)));
  return html("div", {}, art(`mark-${mark}`), letters, html("b", {}, points));
}
