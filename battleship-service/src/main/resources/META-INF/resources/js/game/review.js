import { Latest } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { LETTERS } from "../board/notation.js";
import { BoardView } from "../board/board-view.js";
import { advise } from "../service.js";
import { problemTexts, texts } from "../texts.js";
import { describeShot } from "./announcements.js";

/** @import { ReviewedShot, Side } from "../service.js" */
/** @import { Match } from "./match.js" */

/** @type {Side[]} */
const SIDES = ["you", "opponent"];

/** Chances are estimates, so a shot this near to the best one is as good. */
const AS_GOOD = 0.97;

/**
 * A finished game, shot by shot, over the heat map of what its player knew then.
 * @param {Match} match
 */
export function startReview(match) {
  const toggle = byId("toggle-review", HTMLElement);
  const step = byId("review-step", HTMLInputElement);
  const view = new BoardView(byId("review-sea", HTMLElement), { titleId: "review-title" });
  const notice = new Notice(byId("review-notice", HTMLElement), problemTexts);
  const heating = new Latest();
  /** @type {ReviewedShot[]} */
  let reviewed = [];
  /** @type {Side} */
  let side = "you";
  let open = false;

  match.onRedraw((game) => {
    if (!game) [open, reviewed] = [false, []];
    toggle.hidden = game?.status !== "finished" || !game.opponentBoard.shots.length;
    draw();
  });
  toggle.addEventListener("click", () => toggleOpen().catch((error) => notice.report(error)));
  step.addEventListener("input", draw);
  byId("review-back", HTMLElement).addEventListener("click", () => go(step.valueAsNumber - 1));
  byId("review-forward", HTMLElement).addEventListener("click", () => go(step.valueAsNumber + 1));
  for (const each of SIDES) byId(`review-${each}`, HTMLElement).addEventListener("click", () => choose(each));

  async function toggleOpen() {
    open = !open;
    draw();
    if (!open || reviewed.length) return;
    notice.say("info", () => texts().reviewing);
    reviewed = await match.review();
    notice.clear();
    choose("you");
  }

  /** @param {Side} chosen */
  function choose(chosen) {
    side = chosen;
    step.max = String(reviewed.filter(({ by }) => by === side).length);
    go(1);
  }

  /** @param {number} number from 1; the slider keeps it in range */
  function go(number) {
    step.valueAsNumber = number;
    draw();
  }

  function draw() {
    heating.abort();
    byId("review", HTMLElement).hidden = !open;
    toggle.textContent = open ? texts().closeReview : texts().review;
    if (!open || !match.game) return;

    const { rules, opponentBoard, yourBoard } = match.game;
    const shots = reviewed.filter(({ by }) => by === side);
    const index = step.valueAsNumber - 1;
    const shot = shots.at(index);
    for (const each of SIDES) byId(`review-${each}`, HTMLElement).ariaPressed = String(each === side);
    byId("review-shot", HTMLElement).replaceChildren(...(shot ? commentOn(shot, index, shots.length) : []));
    byId("review-summary", HTMLElement).textContent = shot ? summaryOf(shots) : "";
    byId("review-chart", HTMLElement).replaceChildren(
      ...shots.map((each, i) => bar(each, i === index, () => go(i + 1))),
    );

    const { ships } = side === "you" ? opponentBoard : yourBoard;
    const scene = {
      size: rules.size,
      ships,
      ghosts: true,
      shots: shots.slice(0, index),
      aimed: shot,
      best: shot?.best,
    };
    view.draw(scene);
    advise(rules, scene.shots, heating.start()).then(
      ({ heat }) => view.draw({ ...scene, heat }),
      // Where the operator has turned advice off, the review goes without its heat map.
      (error) => error.code === "advice-off" || notice.report(error),
    );
  }
}

/** @type {(shot: ReviewedShot, index: number, count: number) => HTMLElement[]} */
function commentOn(shot, index, count) {
  const praise = shot.advised ? texts().advisedShot : texts().bestShot;
  const comparison = isBest(shot) ? praise : texts().betterShot(LETTERS.name(shot.best), shot.bestChance);
  return [
    element("h2", {}, `${texts().shotOf(index + 1, count)} · ${describeShot(shot)}`),
    element("p", {}, `${texts().chance(shot.chance)} ${comparison}`),
  ];
}

/** @param {ReviewedShot[]} shots */
function summaryOf(shots) {
  const hits = shots.filter(({ result }) => result !== "water").length;
  return texts().reviewSummary(shots.length, hits, shots.filter(isBest).length);
}

/** @param {ReviewedShot} shot */
function isBest({ chance, bestChance }) {
  return chance >= bestChance * AS_GOOD;
}

/** @type {(shot: ReviewedShot, current: boolean, onClick: () => void) => HTMLElement} */
function bar({ result, chance, bestChance }, current, onClick) {
  const node = element("span", { class: current ? `${result} current` : result });
  node.style.setProperty("--chance", `${chance * 100}%`);
  node.style.setProperty("--best", `${bestChance * 100}%`);
  node.addEventListener("click", onClick);
  return node;
}
