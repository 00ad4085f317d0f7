import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Contrast costs axe more than all its other rules, so a look of text that has passed once is not checked again. */
const passedLooks: string[] = [];

/** What axe rates serious or critical on the page as it stands. */
export async function seriousViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const { violations, passed } = await page.evaluate(inPage, passedLooks);
  passedLooks.push(...passed);
  return violations;
}

async function inPage(known: string[]) {
  const { axe } = window;
  const options = { preload: false, selectors: false, elementRef: true };
  const backdrops = new Map();
  function backdropOf(element): string {
    if (!element) return "";
    if (!backdrops.has(element)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const own = `${backgroundColor} ${backgroundImage} ${opacity};`.replace("rgba(0, 0, 0, 0) none 1;", "");
      backdrops.set(element, backdropOf(element.parentElement) + own);
    }
    return backdrops.get(element);
  }
  function lookOf(element) {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    return [color, fontSize, fontWeight, backdropOf(element)].join();
  }

  // A few of each look, since axe passes over text that is covered or disabled.
  const counts = new Map(known.map((look) => [look, Number.POSITIVE_INFINITY]));
  const samples = [...document.body.querySelectorAll("*")].filter((element) => {
    if (element.shadowRoot) return true;
    const hasText =
      element.value || [...element.childNodes].some((node) => node.nodeType === 3 && /\w/.test(node.data));
    if (!hasText || !element.checkVisibility() || element.closest(":disabled, [inert]")) return false;
    const look = lookOf(element);
    return counts.set(look, (counts.get(look) ?? 0) + 1).get(look) <= 3;
  });

  const all = await axe.run({
    ...options,
    resultTypes: ["violations"],
    rules: { "color-contrast": { enabled: false } },
  });
  const contrast = samples.length ? await axe.run(samples, { ...options, runOnly: "color-contrast" }) : undefined;
  return {
    violations: [...all.violations, ...(contrast?.violations ?? [])]
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    passed: [...new Set<string>(contrast?.passes[0]?.nodes.map(({ element }) => lookOf(element)))],
  };
}
