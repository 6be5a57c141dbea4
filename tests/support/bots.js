// A player for each game that runs inside the page, so that any browser can be given it as text.

/**
 * The control to press next, and whether that makes a move. Null while there is none.
 * @type {(game: string) => { control: HTMLElement, isMove: boolean, isOver: boolean } | null}
 */
export function nextPress(game) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const buttons = [...scope.querySelectorAll("button:not(:disabled)")];
  const named = (pattern) => buttons.find((button) => pattern.test((button.getAttribute("aria-label") ?? button.textContent).trim()));
  // Filling in changes nothing that can be seen from here, so the button is marked when it is given.
  const unfilled = () => {
    const year = document.querySelector(".dashboard").textContent;
    const control = named(/^Fill it in$/);
    if (!control || document.body.dataset.filled === year) return undefined;
    control.addEventListener("click", () => (document.body.dataset.filled = year), { once: true });
    return control;
  };
  const [steps, moves] = {
    budget: () => [[/^Plan this year$/], [/^Fund /, /Ministry of Trade/, /Ministry of Education/, /Ministry of/, /^End Fiscal Year$/]],
    hamerabi: () => [[/^Ask the vizier$/, ...(named(/^Build here$/) ? [] : [/^Show me$/])], [/^Build here$/, /^Go to Next Year$/]],
    santa: () => [[/^Ask the elf$/], [/^Do it$/]],
  }[game]();
  const review = named(/^Review$/);
  const step = review ?? [/^Start$/, ...steps].map(named).find(Boolean) ?? (game === "hamerabi" && named(/^Fill it in$/) ? unfilled() : undefined);
  const control = step ?? moves.map(named).find(Boolean);
  return control ? { control, isMove: !step, isOver: Boolean(review) } : null;
}
