import { pageAt } from "./pages.js";

const dock = document.querySelector("atlas-dock");

// 1. Say who is asking.
dock.token = async () => (await fetch("/atlas-token")).text();

// 2. Say which of this app's pages are which of Atlas's.
dock.paths = {
  "/cases": "/matters",
  "/cases/:id/*": "/matters/:id",
  "/parties/:id": "/clients/:id",
};

// 3. Say what is on screen.
async function render() {
  dock.page = location.pathname + location.search;
  const records = await (await fetch("/records")).json();
  document.querySelector("main").replaceChildren(...pageAt(location.pathname, records));
}
addEventListener("popstate", render);
render();

// 4. Go where the Dock asks.
dock.addEventListener("atlas-navigate", ({ detail }) => {
  history.pushState(null, "", detail.path);
  render();
});

// 5. Show a change once it is confirmed. This app's server reads it from Atlas's feed, and never from the browser.
dock.addEventListener("atlas-change", render);
