import { createRoot, type Root } from "react-dom/client";
import { AtlasError } from "../../contracts/errors.ts";
import { type Api, createApi } from "../api/client.ts";
import css from "../styles/embed.css?inline";
import { EmbeddedDock } from "./embedded-dock.tsx";

const TAG = "atlas-dock";

/** A function is called for every request, so that the host can renew a token that is short-lived. */
type Token = string | (() => string | Promise<string>) | null | undefined;

export function defineDockElement(origin: string): void {
  if (customElements.get(TAG)) return;
  // Unlike a style element, a constructed sheet needs nothing of the host's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  class AtlasDock extends HTMLElement {
    static observedAttributes = ["page", "open"];
    readonly #shadow = this.attachShadow({ mode: "open" });
    #root: Root | undefined;
    #token: Token;
    #connection: { api: Api; serial: number } | undefined;
    #tokensGiven = 0;

    get token(): Token {
      return this.#token;
    }
    set token(token: Token) {
      if (token === this.#token) return;
      this.#token = token;
      const credentials = async () => ({ authorization: `Bearer ${await resolve(token)}` });
      this.#connection = token ? { api: createApi({ origin, credentials }), serial: ++this.#tokensGiven } : undefined;
      this.#render();
    }

    get page(): string | null {
      return this.getAttribute("page");
    }
    set page(path: string | null) {
      if (path) this.setAttribute("page", path);
      else this.removeAttribute("page");
    }

    get open(): boolean {
      return this.hasAttribute("open");
    }
    set open(open: boolean) {
      this.toggleAttribute("open", Boolean(open));
    }

    connectedCallback(): void {
      // A property that the host set before this script ran hides the accessor.
      for (const name of ["token", "page", "open"].filter((one) => Object.hasOwn(this, one))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      for (const type of ["keydown", "keypress", "keyup"] as const) this.addEventListener(type, keepTyping);
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#root = createRoot(this.#shadow);
      this.#render();
    }

    disconnectedCallback(): void {
      this.#root?.unmount();
      this.#root = undefined;
    }

    attributeChangedCallback(): void {
      this.#render();
    }

    #emit(type: string, detail: object): void {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }

    #render(): void {
      const surroundings = {
        page: this.page ?? undefined,
        portal: this.#shadow,
        hrefOf: (path: string) => origin + path,
        navigate: (path: string) => {
          const coversPage = this.#shadow.querySelector(".dock")?.getBoundingClientRect().left === 0;
          if (coversPage) setOpen(false);
          this.#emit("atlas-navigate", { path });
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
