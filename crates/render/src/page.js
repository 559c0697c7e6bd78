const scenes = [...document.querySelectorAll("section")];
const articles = [...document.querySelectorAll("article")];
const [back, slider, walk, masks, next] = document.querySelector("nav").children;
const [puzzles, skip, keySteps] = document.querySelector("aside").children;
let current = 0;
let article = null;
// The indexes of the first and the last scene of the puzzle on show.
let [first, last] = [0, 0];

// The line up to which the reader has walked the scene on show, if they have.
let walked = null;

const indexOf = (scene) => scenes.indexOf(scene);
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

const linesOf = (scene) => [...scene.querySelectorAll(".text > span")];

// Lights the cells that are named within `element`, and the marks that go with `line`.
function light(element, line) {
  const board = scenes[current].querySelector(".board");
  for (const old of board?.querySelectorAll(".lit") ?? []) old.remove();
  const names = element?.dataset.cell ? [element] : (element?.querySelectorAll("[data-cell]") ?? []);
  for (const [, row, , column] of new Set([...names].map((name) => name.dataset.cell))) {
    const square = `<path class="lit" d="M${60 * column - 40} ${60 * row - 40}h60v60h-60z"/>`;
    board.querySelector(".thin").insertAdjacentHTML("beforebegin", square);
  }
  for (const mark of scenes[current].querySelectorAll("[data-line]")) {
    const own = Number(mark.dataset.line);
    mark.classList.toggle("now", own === line);
    mark.classList.toggle("later", walked !== null && own > walked);
  }
}

function walkTo(line) {
  const lines = linesOf(scenes[current]);
  walked = lines.length > 1 && lines[line] ? line : null;
  light(lines[walked], walked);
  lines[walked]?.scrollIntoView({ block: "nearest" });
}

function show(index) {
  walkTo(-1);
  scenes[current].classList.remove("current");
  current = Math.max(0, Math.min(scenes.length - 1, index));
  scenes[current].classList.add("current");
  if (scenes[current].parentElement !== article) enter(scenes[current].parentElement);
  for (const link of keySteps.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${current + 1}` ? "step" : null;
  }
  slider.value = current - first;
  walk.disabled = linesOf(scenes[current]).length < 2;
  back.disabled = current === 0;
  next.disabled = current === scenes.length - 1;
  scrollTo(0, 0);
}

function enter(entered) {
  article?.classList.remove("current");
  article = entered;
  article.classList.add("current");
  const own = article.querySelectorAll("section");
  [first, last] = [indexOf(own[0]), indexOf(own[own.length - 1])];
  slider.max = last - first;
  puzzles.selectedIndex = articles.indexOf(article);
  skip.hidden = !article.querySelector(".single");
  keySteps.replaceChildren(...[...article.querySelectorAll(".key")].map(keyStep));
}

function keyStep(scene) {
  const [item, link] = [document.createElement("li"), document.createElement("a")];
  link.href = `#${indexOf(scene) + 1}`;
  link.append(scene.querySelector("h2").textContent);
  if (scene.matches(".hardest")) link.append(" (the hardest)");
  item.append(link);
  return item;
}

// The address names the scene, so a step can be bookmarked.
function go(index) {
  show(index);
  location.replace(`#${current + 1}`);
}

function step(direction) {
  let index = current + direction;
  while (isPressed(skip) && scenes[index]?.matches(".single")) index += direction;
  go(index);
}

function goToPuzzle(index) {
  if (articles[index]) go(indexOf(articles[index].querySelector("section")));
}

back.onclick = () => step(-1);
next.onclick = () => step(1);
walk.onclick = () => walkTo((walked ?? 0) + 1);
masks.onclick = () => masks.setAttribute("aria-pressed", document.body.classList.toggle("masks"));
skip.onclick = () => skip.setAttribute("aria-pressed", !isPressed(skip));
puzzles.onchange = () => goToPuzzle(puzzles.selectedIndex);
slider.oninput = () => show(first + Number(slider.value));
slider.onchange = () => go(current);
onhashchange = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);

const keys = {
  ArrowLeft: back.onclick,
  ArrowRight: next.onclick,
  ArrowDown: walk.onclick,
  ArrowUp: () => walkTo((walked ?? 0) - 1),
  Home: () => go(first),
  End: () => go(last),
  "[": () => goToPuzzle(puzzles.selectedIndex - 1),
  "]": () => goToPuzzle(puzzles.selectedIndex + 1),
  m: masks.onclick,
  M: masks.onclick,
  s: skip.onclick,
  S: skip.onclick,
};
onkeydown = (event) => {
  if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};

// One finger, mostly sideways, on a page that is not zoomed in.
const main = document.querySelector("main");
main.onpointerover = ({ target }) => {
  const line = target.closest(".text > span");
  if (line) light(target.closest("[data-cell]") ?? line, Number(line.dataset.line));
  else light(linesOf(scenes[current])[walked], walked);
};
let touch = null;
main.addEventListener("touchstart", ({ touches }) => {
  touch = touches.length === 1 && visualViewport.scale < 1.01 ? touches[0] : null;
}, { passive: true });
main.addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touch) return;
  const [dx, dy] = [end.clientX - touch.clientX, end.clientY - touch.clientY];
  if (Math.abs(dx) > 40 && Math.abs(dx) > 2 * Math.abs(dy)) step(-Math.sign(dx));
});

puzzles.append(...articles.map((it) => new Option(it.querySelector("h1").textContent)));
puzzles.hidden = articles.length < 2;
onhashchange();
document.documentElement.classList.remove("loading");
