import { Signal } from "./Signal";

export type Theme = "light" | "dark";

const STORAGE_KEY = "tickhost.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

export const theme = new Signal<Theme>("light");

function apply() {
  const chosen = (localStorage.getItem(STORAGE_KEY) as Theme | null) ?? systemTheme();
  document.documentElement.dataset.theme = chosen;
  theme.set(chosen);
}

/** Switching back to the system's own theme forgets the choice, so the console follows the system again. */
export function toggleTheme() {
  const next = theme.get() === "dark" ? "light" : "dark";
  if (next === systemTheme()) localStorage.removeItem(STORAGE_KEY);
  else localStorage.setItem(STORAGE_KEY, next);
  apply();
}

/** The present value of a design token, for canvases and editors that cannot read CSS themselves. */
export function token(name: string): string {
  const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  // The build shortens #ffffff to #fff, which Monaco refuses and which cannot take an alpha.
  return value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
}

systemIsDark.addEventListener("change", apply);
apply();
