// A live class on the page: a pupil's name, Not you?, and the teacher's Bring everyone here.
import { byId, element } from "../board/elements.js";

const FOLLOWED = "azul-aurum followed gathering";

// root is the server's address.
export function followClass(link, navigation, root) {
  let about = {};
  let followed = null;

  function showSharers() {
    const choices = byId("learners").querySelector(".choices");
    const names = [...about.sharers, ...(about.hasRoom ? [choices.dataset.new] : [])];
    choices.replaceChildren();
    for (const [place, name] of names.entries()) {
      const button = element("button", place < about.sharers.length ? "key" : "key main", choices, name);
      if (place === about.current) button.setAttribute("aria-current", "true");
      button.onclick = () => {
        byId("learners").close();
        if (place !== about.current) link.ask({ action: "hand over", to: place });
      };
    }
    byId("menu").close();
    byId("learners").showModal();
  }

  // Each Bring everyone here is followed once, after which the pupil is free to go elsewhere.
  function followTeacher() {
    const { gathering } = about;
    const joining = byId("joining");
    const isTyping = !about.hasJoined && joining.matches(":focus-within") && joining.elements.nickname.value;
    if (!gathering || gathering.id === followed || isTyping || document.hidden) return;
    followed = gathering.id;
    try {
      if (localStorage.getItem(FOLLOWED) === gathering.id) return;
      localStorage.setItem(FOLLOWED, gathering.id);
    } catch {} // Then a reload follows it again.
    const inOwnLanguage = navigation.addressOf({ lesson: gathering.name, step: gathering.step });
    navigation.go(new URL(inOwnLanguage ?? `lessons/${gathering.path}#${gathering.step}`, root));
  }

  function update() {
    const joining = byId("joining");
    if (!joining || !about.name) return;
    joining.hidden = about.hasJoined;
    joining.elements.nickname.placeholder = about.name;
    for (const name of document.querySelectorAll(".not-you b"))
      name.textContent = about.hasJoined ? about.name : "";
    followTeacher();
  }

  async function bringEveryone(button) {
    await link.ask({ action: "bring", step: document.querySelector(".step:not([hidden])").dataset.step });
    button.textContent = button.dataset.done;
    setTimeout(() => {
      button.textContent = button.dataset.label;
    }, 2000);
  }

  addEventListener("submit", async (event) => {
    const form = event.target;
    if (form.id !== "joining") return;
    event.preventDefault();
    const { refusal } = await link.ask({ action: "join", name: form.elements.nickname.value });
    form.querySelector("[role=alert]").textContent = refusal ?? "";
  });
  addEventListener("click", ({ target }) => {
    if (target.matches(".bring")) bringEveryone(target);
    else if (target.closest(".not-you") && about.sharers) showSharers();
  });
  document.addEventListener("visibilitychange", update);
  // After a moment, in case the field was left in order to press Join.
  addEventListener("focusout", ({ target }) => target.form?.id === "joining" && setTimeout(update, 500));

  return {
    update,
    hear(news) {
      about = news;
      update();
    },
  };
}
