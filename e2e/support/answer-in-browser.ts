import { expect, type Locator, type Page } from "playwright/test";
import type { Part, Problem } from "@/lib/domain/problems/problem";
import type { PartResponse, ProblemResponse } from "@/lib/domain/problems/prompt";

/** One way of working the controls. */
export interface Hands {
  press(control: Locator): Promise<void>;
  choose(dropdown: Locator, index: number): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
}

const MOST_TAB_STOPS = 150;

export const mouse: Hands = {
  press: (control) => control.click(),
  choose: async (dropdown, index) => void (await dropdown.selectOption(String(index))),
  type: (field, text) => field.fill(text),
};

export const fingers: Hands = { ...mouse, press: (control) => control.tap() };

/** Reaches a control with the Tab key, or with the arrow keys inside a group of radio buttons. */
async function tabTo(control: Locator) {
  await expect(control).toBeEnabled();
  for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
    const key = await control.evaluate((target) => {
      const active = document.activeElement!;
      if (active === target) return null;
      const group = target.matches("[type=radio]") && target.getAttribute("name");
      if (group === active.getAttribute("name")) return "ArrowDown";
      const after = active.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      return after ? "Tab" : "Shift+Tab";
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${control}.`);
}

export const keyboard: Hands = {
  async press(control) {
    await tabTo(control);
    await control.page().keyboard.press("Space");
  },
  async choose(dropdown, index) {
    await tabTo(dropdown);
    const keys = ["Home", ...Array<string>(index).fill("ArrowDown")];
    for (const key of keys) await dropdown.page().keyboard.press(key);
  },
  async type(field, text) {
    await tabTo(field);
    await field.page().keyboard.press("ControlOrMeta+a");
    await field.page().keyboard.type(text);
  },
};

/** Enters a response over whatever is there, without submitting it. */
export async function answerInBrowser(
  page: Page,
  shuffled: Problem,
  response: ProblemResponse,
  hands = mouse,
) {
  for (const [index, part] of shuffled.parts.entries()) {
    const root = page.locator(`[data-part="${index}"]`);
    await expect(root).toBeVisible();
    await answerPart(root, part, response[index]!, hands);
  }
}

async function answerPart(root: Locator, part: Part, response: PartResponse, hands: Hands) {
  switch (part.interaction) {
    case "choose":
    case "pick":
      for (const index of part.options.keys()) {
        const option = root.locator(`[data-option="${index}"]`);
        const control = part.interaction === "choose" ? option.locator("input") : option;
        const wanted = response.includes(index);
        const clearsItself = part.interaction === "choose" && part.take === "one" && !wanted;
        if (!clearsItself && wanted !== (await control.isChecked())) await hands.press(control);
      }
      return;
    case "blanks":
      for (const [index, value] of response.entries()) {
        const field = root.locator(`[data-blank="${index}"]`);
        await (typeof value === "number" ? hands.choose(field, value) : hands.type(field, value!));
      }
      return;
    case "order":
      for (const [slot, tile] of response.entries()) await place(root, Number(tile), slot, hands);
      return;
    case "place":
      for (const [tile, slot] of response.entries()) {
        if (slot !== null) await place(root, tile, Number(slot), hands);
      }
  }
}

async function place(root: Locator, tile: number, slot: number, hands: Hands) {
  const target = root.locator(`[data-slot="${slot}"]`);
  const placed = target.locator(`[data-tile="${tile}"]`);
  if (await placed.count()) return;
  await hands.press(root.locator(`[data-tile="${tile}"]`));
  // Where there is no doubt about its place, a tile goes there with one press.
  if (!(await placed.count()))
    await hands.press(target.locator("[data-empty-slot], [data-tile]").last());
  await expect(placed).toBeVisible();
  await expect(root.locator("[data-announcement]")).toContainText("moved to");
}
