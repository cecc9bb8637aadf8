// Conveniences for the served pages. Every link and form also works without them.
"use strict";

async function fetchPage(address, signal) {
  const response = await fetch(address, { signal });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Calls `refresh` once typing pauses, and abandons the call before.
function whileTyping(field, refresh) {
  let timer, pending;
  field?.addEventListener("input", () => {
    clearTimeout(timer);
    pending?.abort();
    pending = new AbortController();
    timer = setTimeout(() => refresh(pending.signal).catch(() => {}), 150);
  });
}

const question = document.querySelector(".ask textarea");
whileTyping(question, async (signal) => {
  const end = question.selectionEnd;
  const typed = question.value.slice(0, end);
  const response = await fetch(`/api/names?${new URLSearchParams({ q: typed })}`, { signal });
  const { replaces, names } = await response.json();
  const list = document.getElementById("names");
  const offer = (name) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
    button.addEventListener("click", () => {
      question.setRangeText(`${name} `, end - replaces.length, end, "end");
      list.replaceChildren();
      question.focus();
    });
    return button;
  };
  list.replaceChildren(...names.map(offer));
});
question?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  question.form.requestSubmit();
});

const search = document.querySelector("#adding [name=q]");
whileTyping(search, async (signal) => {
  const page = await fetchPage(`/table/add?${new URLSearchParams(new FormData(search.form))}`, signal);
  document.getElementById("found").replaceChildren(...page.getElementById("found").children);
});

async function share(link) {
  try {
    await navigator.clipboard.writeText(link.href);
    link.textContent = "Link copied";
  } catch {
    // Browsers keep the clipboard from a page on plain HTTP, which is how a phone reaches a laptop.
    const field = Object.assign(document.createElement("input"), { value: link.href, readOnly: true });
    field.setAttribute("aria-label", "The link");
    showSheet(Object.assign(document.createElement("h1"), { textContent: "Copy this link" }), field);
    field.select();
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-sheet], a[data-share]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.matches("[data-share]")) return share(link);
  link.setAttribute("aria-busy", true);
  fetchPage(link.href)
    .then((page) => showSheet(...page.querySelector("main").childNodes))
    .catch(() => location.assign(link.href))
    .finally(() => link.removeAttribute("aria-busy"));
});

// The address should hold the table as it now is, not the tap that led to it.
const address = document.querySelector("[data-address]")?.dataset.address;
if (address) addEventListener("load", () => history.replaceState(null, "", address));

// A detour to ask or look something up must not lose the table. It is remembered in this tab alone.
const tableTab = document.querySelector("nav a[href='/table']");
if (address) sessionStorage.setItem("table", address);
else if (tableTab) tableTab.href = sessionStorage.getItem("table") ?? "/table";
