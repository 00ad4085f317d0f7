import "../no-eval.ts";
import { defineDockElement } from "./element.tsx";

// Atlas is wherever this script came from.
defineDockElement(new URL((document.currentScript as HTMLScriptElement).src).origin);
