// How far Python is from its first answer.
import { element } from "../board/elements.js";

// bytes is how many there are to fetch.
export function makeLoading(bytes) {
  const box = Object.assign(element("div", "aa-loading", document.body), { hidden: true });
  const text = Object.assign(element("span", "", box), { role: "status" });
  const bar = element("progress", "", box);
  bar.setAttribute("aria-hidden", "true");
  // With no words, it is hidden. news names one more of them to say.
  // Once all is fetched there is nothing to count, and the bar only blinks.
  return (words, fetched, news) => {
    box.hidden = !words;
    if (!words) return;
    const fetching = fetched < bytes;
    const said = [words[news], fetching ? words.fetching : words.starting].join(" ").trim();
    if (text.textContent !== said) text.textContent = said;
    box.classList.toggle("aa-awaited", Boolean(news));
    box.classList.toggle("aa-starting", !fetching);
    bar.value = Math.min(1, fetched / bytes);
  };
}
