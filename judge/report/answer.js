// Steps the board through a trace, and shows a cited rule in a sheet. The answer can be read without any of it.
"use strict";

function showSheet(...nodes) {
  document.querySelector("dialog.sheet")?.remove();
  const sheet = Object.assign(document.createElement("dialog"), { className: "sheet" });
  const body = document.createElement("div");
  const close = Object.assign(document.createElement("button"), { textContent: "Close", className: "wide" });
  body.append(...nodes);
  sheet.append(body, close);
  sheet.setAttribute("aria-label", body.querySelector("h1, dt")?.textContent ?? "Details");
  sheet.addEventListener("click", (event) => [sheet, close].includes(event.target) && sheet.close());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}

function makeSteppable(walk) {
  const frames = walk.dataset.frames.split(" ").map(Number);
  const boards = walk.querySelectorAll("template");
  const lines = [...walk.querySelectorAll(".trace li")];
  const stepper = walk.querySelector(".stepper");
  const now = walk.querySelector(".now");
  let at = 0;

  function go(to, reveal) {
    at = Math.max(0, Math.min(lines.length, to));
    const line = lines[at - 1];
    now.replaceChildren(boards[frames[at]].content.cloneNode(true));
    lines.forEach((each) => each.setAttribute("aria-current", each === line ? "step" : "false"));
    for (const serial of line?.dataset.about.split(" ") ?? []) {
      now.querySelector(`[data-serial="${serial}"]`)?.classList.add("concerned");
    }
    const text = line?.querySelector(".text").textContent;
    stepper.querySelector("p").textContent = line ? `${at} of ${lines.length}: ${text}` : "The starting position";
    stepper.querySelector("[data-step='-1']").setAttribute("aria-disabled", at === 0);
    stepper.querySelector("[data-step='1']").setAttribute("aria-disabled", at === lines.length);
    // Beside the trace the board stays in view by itself. Above it, on a phone, it has to be brought back.
    const beside = getComputedStyle(now.parentElement).position === "sticky";
    if (reveal) beside ? line?.scrollIntoView({ block: "center" }) : now.scrollIntoView({ block: "start" });
  }

  walk.addEventListener("click", ({ target }) => {
    if (target.dataset.step) go(at + Number(target.dataset.step), true);
    else if (!target.closest("a") && target.closest(".trace li")) go(lines.indexOf(target.closest("li")) + 1, true);
  });
  walk.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey && !event.metaKey) go(at + step, true);
  });
  stepper.hidden = false;
  go(0, false);
}

function showWalk(id) {
  document.querySelectorAll(".walk").forEach((walk) => (walk.hidden = walk.id !== id));
}

document.querySelectorAll(".walk[data-frames]").forEach(makeSteppable);
showWalk((document.querySelector(".walk:target") ?? document.querySelector(".walk"))?.id);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.cite[href^='#'], a[data-walk]");
  if (!link) return;
  const id = link.hash.slice(1);
  if (!link.matches(".cite")) return showWalk(id);
  const sheet = link.closest("dialog");
  const rule = (sheet ?? document).querySelector(`[id="${id}"]`);
  if (!rule) return;
  event.preventDefault();
  if (sheet) return rule.scrollIntoView();
  const list = Object.assign(document.createElement("dl"), { className: "rules" });
  list.append(...rule.cloneNode(true).children);
  showSheet(list);
});
