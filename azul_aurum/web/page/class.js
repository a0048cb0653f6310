// A live class: a pupil's name, the teacher's Bring everyone here, and the news that each page follows.
import { ask, base } from "./asking.js";

const EVERY = 700;
const byId = (id) => document.getElementById(id);
const { lang } = document.documentElement;
const [bring, joining] = ["bring", "joining"].map(byId);
const isTeacher = Boolean(byId("teaching"));

joining?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await ask(`${base}class/name`, { lang, name: joining.elements.nickname.value });
  if (answer.refusal) joining.querySelector("[role=alert]").textContent = answer.refusal;
  else if (!answer.state) joining.remove();
});

bring?.addEventListener("click", async () => {
  const { lesson, label, done } = bring.dataset;
  const answer = await ask(`${base}class/bring`, {
    lesson,
    step: Number.parseInt(location.hash.slice(1), 10),
  });
  if (answer.state) return;
  bring.textContent = done;
  setTimeout(() => {
    bring.textContent = label;
  }, 2000);
});

// Each call is followed once, after which the pupil is free to go elsewhere.
function follow({ id, address }) {
  if (joining?.matches(":focus-within") && joining.elements.nickname.value) return; // It would be lost.
  if (document.cookie.includes(`azul-aurum-call=${id}`)) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a classroom lacks.
  document.cookie = `azul-aurum-call=${id}; path=${base}; samesite=lax`;
  location.assign(address);
}

let polls = null;
for (;;) {
  const news = document.hidden || isTeacher ? {} : await ask(`${base}class/news`, { lang });
  const isReady = document.body.dataset.state === "ready";
  if (news.name && joining) joining.elements.nickname.placeholder = news.name;
  if (news.removed && ["ready", "closed"].includes(document.body.dataset.state)) location.reload();
  if (news.call && !news.removed) follow(news.call);
  if (isReady && !document.hidden && (isTeacher || (news.polls ?? polls) !== polls)) {
    polls = news.polls;
    dispatchEvent(new Event("class-news"));
  }
  await new Promise((resume) => setTimeout(resume, EVERY));
}
