const dock = document.querySelector("atlas-dock");

// 1. Say who is asking.
dock.token = async () => (await fetch("/atlas-token")).text();

// 2. Say what is on screen, in Atlas's paths. This app's own happen to be the same.
function render() {
  const path = location.pathname + location.search;
  document.querySelector("#path").textContent = path;
  dock.page = path;
}
addEventListener("popstate", render);
render();

// 3. Go where the Dock asks.
dock.addEventListener("atlas-navigate", ({ detail }) => {
  history.pushState(null, "", detail.path);
  render();
});
