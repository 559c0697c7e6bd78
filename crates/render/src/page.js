const scenes = [...document.querySelectorAll("section")];
const [back, slider, masks, next] = document.querySelector("nav").children;
let current = 0;

function show(index) {
  current = Math.max(0, Math.min(scenes.length - 1, index));
  for (const shown of document.querySelectorAll(".current")) shown.classList.remove("current");
  scenes[current].classList.add("current");
  scenes[current].parentElement.classList.add("current");
  slider.value = current;
  back.disabled = current === 0;
  next.disabled = current === scenes.length - 1;
  scrollTo(0, 0);
}

// The address names the scene, so a step can be bookmarked.
function go(index) {
  show(index);
  location.replace(`#${current + 1}`);
}

function toggleMasks() {
  masks.setAttribute("aria-pressed", document.body.classList.toggle("masks"));
}

back.onclick = () => go(current - 1);
next.onclick = () => go(current + 1);
masks.onclick = toggleMasks;
slider.oninput = () => show(Number(slider.value));
slider.onchange = () => go(current);
onhashchange = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);

const keys = {
  ArrowLeft: back.onclick,
  ArrowRight: next.onclick,
  Home: () => go(0),
  End: () => go(scenes.length - 1),
  m: toggleMasks,
  M: toggleMasks,
};
onkeydown = (event) => {
  if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};

// One finger, mostly sideways, on a page that is not zoomed in.
const main = document.querySelector("main");
let touch = null;
main.addEventListener("touchstart", ({ touches }) => {
  touch = touches.length === 1 && visualViewport.scale < 1.01 ? touches[0] : null;
}, { passive: true });
main.addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touch) return;
  const [dx, dy] = [end.clientX - touch.clientX, end.clientY - touch.clientY];
  if (Math.abs(dx) > 40 && Math.abs(dx) > 2 * Math.abs(dy)) go(current - Math.sign(dx));
});

slider.max = scenes.length - 1;
document.body.classList.add("stepping");
onhashchange();
