import { createRoot, type Root } from "react-dom/client";
import { AtlasError } from "../../contracts/errors.ts";
import { type Api, createApi } from "../api/client.ts";
import css from "../styles/embed.css?inline";
import { tellingOfChanges } from "./changes.ts";
import { EmbeddedDock } from "./embedded-dock.tsx";
import { type PathMap, type Paths, pathsFrom } from "./paths.ts";

const TAG = "atlas-dock";

const complain = (problem: string): void => console.error(`<${TAG}>: ${problem}.`);

/** Buttons take the host's colour as it is. Text takes it as dark or as light as it must be to be read. */
const ACCENTED = `
  :host {
    --accent: light-dark(lch(from var(--brand) min(l, 38) c h), lch(from var(--brand) max(l, 72) c h));
    --accent-soft: color-mix(in srgb, var(--accent) 12%, var(--surface));
  }
  .button.primary {
    background: var(--brand);
    color: lch(from var(--brand) clamp(0, (49.44 - l) * 1000, 100) 0 0);
  }`;

/** A function is called for every request, so that the host can renew a token that is short-lived. */
type Token = string | (() => string | Promise<string>) | null | undefined;

export function defineDockElement(origin: string): void {
  if (customElements.get(TAG)) return;
  // Unlike a style element, a constructed sheet needs nothing of the host's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  class AtlasDock extends HTMLElement {
    static observedAttributes = ["page", "open", "name", "accent", "paths"];
    readonly #shadow = this.attachShadow({ mode: "open" });
    #root: Root | undefined;
    #token: Token;
    #connection: { api: Api; serial: number } | undefined;
    #tokensGiven = 0;
    #map: PathMap | null = null;
    #paths: Paths | undefined;
    readonly #colours = new CSSStyleSheet();

    get token(): Token {
      return this.#token;
    }
    set token(token: Token) {
      if (token === this.#token) return;
      this.#token = token;
      const credentials = async () => ({ authorization: `Bearer ${await resolve(token)}` });
      const api = tellingOfChanges(createApi({ origin, credentials }), (detail) => this.#emit("atlas-change", detail));
      this.#connection = token ? { api, serial: ++this.#tokensGiven } : undefined;
      this.#render();
    }

    get page(): string | null {
      return this.getAttribute("page");
    }
    set page(path: string | null) {
      this.#reflect("page", path);
    }

    get name(): string | null {
      return this.getAttribute("name");
    }
    set name(name: string | null) {
      this.#reflect("name", name);
    }

    get accent(): string | null {
      return this.getAttribute("accent");
    }
    set accent(colour: string | null) {
      this.#reflect("accent", colour);
    }

    get paths(): PathMap | null {
      return this.#map;
    }
    set paths(map: PathMap | null) {
      this.#map = map ?? null;
      this.#paths = map ? pathsFrom(map, complain) : undefined;
      this.#render();
    }

    get open(): boolean {
      return this.hasAttribute("open");
    }
    set open(open: boolean) {
      this.toggleAttribute("open", Boolean(open));
    }

    connectedCallback(): void {
      // A property that the host set before this script ran hides the accessor.
      for (const name of ["token", "page", "open", "name", "accent", "paths"].filter((one) =>
        Object.hasOwn(this, one),
      )) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      for (const type of ["keydown", "keypress", "keyup"] as const) this.addEventListener(type, keepTyping);
      this.#shadow.adoptedStyleSheets = [sheet, this.#colours];
      this.#root = createRoot(this.#shadow);
      this.#render();
    }

    disconnectedCallback(): void {
      this.#root?.unmount();
      this.#root = undefined;
    }

    attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
      if (name === "accent") paint(this.#colours, value);
      if (name === "paths") this.paths = value === null ? null : parsePaths(value);
      else this.#render();
    }

    #reflect(name: string, value: string | null): void {
      if (value) this.setAttribute(name, value);
      else this.removeAttribute(name);
    }

    #emit(type: string, detail: object): void {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }

    #render(): void {
      const [page, paths] = [this.page ?? undefined, this.#paths];
      const surroundings = {
        name: this.name?.trim() || undefined,
        page: page && paths ? paths.toAtlas(page) : page,
        portal: this.#shadow,
        hrefOf: (path: string) => (paths ? paths.toHost(path) : origin + path),
        navigate: (atlasPath: string) => {
          const path = paths ? paths.toHost(atlasPath) : atlasPath;
          if (!path) return;
          const coversPage = this.#shadow.querySelector(".dock")?.getBoundingClientRect().left === 0;
          if (coversPage) setOpen(false);
          this.#emit("atlas-navigate", { path, atlasPath });
        },
      };
      const setOpen = (open: boolean): void => {
        if (open === this.open) return;
        this.open = open;
        this.#emit("atlas-toggle", { open });
      };
      this.#root?.render(
        this.#connection && <EmbeddedDock {...this.#connection} {...{ surroundings, setOpen }} isOpen={this.open} />,
      );
    }
  }
  customElements.define(TAG, AtlasDock);
}

/** The colour is only ever a property's value, so it cannot add a rule. */
function paint(colours: CSSStyleSheet, accent: string | null): void {
  const isColour = accent && CSS.supports("color", accent);
  if (accent && !isColour) complain(`accent must be a CSS colour, and ${JSON.stringify(accent)} is not`);
  colours.replaceSync(isColour ? ACCENTED : "");
  if (isColour) (colours.cssRules[0] as CSSStyleRule).style.setProperty("--brand", accent);
}

function parsePaths(json: string): PathMap {
  try {
    return JSON.parse(json);
  } catch {
    complain("the paths attribute must be JSON");
    return {};
  }
}

/** The host cannot tell that the focus is in a text box here, and would take a typed "/" for its own shortcut. */
function keepTyping(event: KeyboardEvent): void {
  if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

async function resolve(token: Token): Promise<Token> {
  try {
    return typeof token === "function" ? await token() : token;
  } catch {
    throw new AtlasError("unauthenticated", "This app could not sign you in to Atlas.");
  }
}
